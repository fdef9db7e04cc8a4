// The clocks, which start at once, and the ADC, which reads only the supply.
#include "emulator.h"
#include <string.h>

enum { HFCLKSTART = 0x000, LFCLKSTART = 0x008, HFCLKSTARTED = 0x100, LFCLKSTARTED = 0x104 };

static void clock_write(uint32_t address, uint32_t value, uint32_t old) {
  if (address % 0x1000 == HFCLKSTART) raise_event(CLOCK, HFCLKSTARTED);
  if (address % 0x1000 == LFCLKSTART) raise_event(CLOCK, LFCLKSTARTED);
}

const Device clock_device = {NULL, NULL, clock_write};

enum { START = 0x000, SAMPLE = 0x004, STOP = 0x008, STARTED = 0x100, END = 0x104, STOPPED_EVENT = 0x114 };
enum { RESULT_PTR = 0x62c };

static void adc_write(uint32_t address, uint32_t value, uint32_t old) {
  static const int16_t supply = 3.25 / 3.6 * 16384;
  if (address % 0x1000 == START) raise_event(SAADC, STARTED);
  if (address % 0x1000 == STOP) raise_event(SAADC, STOPPED_EVENT);
  if (address % 0x1000 != SAMPLE) return;
  memcpy(ram_at(REG(SAADC, RESULT_PTR), sizeof supply), &supply, sizeof supply);
  raise_event(SAADC, END);
}

const Device adc_device = {NULL, NULL, adc_write};
