// Counts the Espruino variables in use, by reading its table in RAM each millisecond.
// The layout is that of Espruino 2v29; compare a count with process.memory() before trusting it.
#include "emulator.h"
#include <string.h>

enum { VARIABLE_SIZE = 13, FLAGS_OFFSET = 11, TYPE_BITS = 63, FLAT_STRING = 37 };

static unsigned peak;

unsigned variables_in_use(void) {
  if (!options.variables_address) return 0;
  const uint8_t *table = ram + (options.variables_address - RAM_BASE);
  unsigned used = 0;
  for (unsigned i = 0; i < VARIABLES; i++) {
    const uint8_t *variable = table + i * VARIABLE_SIZE;
    unsigned type = variable[FLAGS_OFFSET] & TYPE_BITS;
    if (type) used++;
    if (type != FLAT_STRING) continue;
    uint32_t length; // its bytes fill the variables that follow
    memcpy(&length, variable, sizeof length);
    unsigned blocks = (length + VARIABLE_SIZE - 1) / VARIABLE_SIZE;
    used += blocks;
    i += blocks;
  }
  return used;
}

static void sample(Event *event) {
  // A flat string's bytes are stale for a moment as it is made or freed, so a count must last two samples.
  static unsigned previous;
  unsigned used = variables_in_use(), lasting = used < previous ? used : previous;
  if (lasting > peak) peak = lasting;
  previous = used;
  event_set(event, now + MS(1));
}
static Event sampler = {.fire = sample, .core_clocked = true};

void variables_start(void) {
  if (!options.variables_address) return;
  if (options.variables_address + VARIABLES * VARIABLE_SIZE > RAM_BASE + RAM_SIZE)
    die("--variables: the table does not fit in RAM there");
  event_set(&sampler, now);
}

unsigned variables_take_peak(void) {
  unsigned taken = peak;
  peak = 0;
  return taken;
}
