// The 5x5 LEDs, which are scanned a row at a time, as an eye would see them.
#include "emulator.h"

enum { SIDE = 5 };
#define SHORTEST_GLOW US(500)
#define GLANCE MS(40)

static const int row_pins[SIDE] = {21, 22, 15, 24, 19}, column_pins[SIDE] = {28, 11, 31, 37, 30};

static struct Picture {
  Time at;
  uint32_t lit;
} * pictures;
static size_t picture_count;
static uint32_t lit_now, lit_in_glance;
static Time lit_since;

static void take_glow(void) {
  if (now - lit_since >= SHORTEST_GLOW) lit_in_glance |= lit_now;
}

static void end_glance(Event *event) {
  take_glow();
  if (lit_in_glance != (picture_count ? pictures[picture_count - 1].lit : 0)) {
    pictures = grow(pictures, ++picture_count, sizeof *pictures);
    pictures[picture_count - 1] = (struct Picture){now, lit_in_glance};
  }
  if (lit_in_glance | lit_now) event_set(event, now + GLANCE);
  lit_in_glance = 0;
}
static Event glance = {.fire = end_glance};

void leds_pins_changed(void) {
  uint32_t lit = 0;
  for (int row = 0; row < SIDE; row++)
    for (int column = 0; column < SIDE && gpio_drives_high(row_pins[row]); column++)
      if (gpio_is_output(column_pins[column]) && !gpio_drives_high(column_pins[column]))
        lit |= BIT(row * SIDE + column);
  if (lit == lit_now) return;
  take_glow();
  lit_now = lit;
  lit_since = now;
  if (!glance.armed) event_set(&glance, now + GLANCE);
}

void leds_report(FILE *out) {
  fprintf(out, "\"leds\": [");
  for (size_t i = 0; i < picture_count; i++) {
    fprintf(out, "%s\n    {\"at_ms\": %.3f, \"rows\": \"", i ? "," : "", TO_MS(pictures[i].at));
    for (int led = 0; led < SIDE * SIDE; led++)
      fprintf(out, "%s%c", led && led % SIDE == 0 ? " " : "", pictures[i].lit & BIT(led) ? '#' : '.');
    fprintf(out, "\"}");
  }
  fprintf(out, "],\n  ");
}
