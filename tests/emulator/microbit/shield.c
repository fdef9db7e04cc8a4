// What the pins are wired to: the board's own two buttons, and the shield as Microsoft's driver sees it
// (microbit-apps/display-shield), with its panel, and its buttons and type behind two shift registers.
#include "emulator.h"
#include <string.h>

#define SMART_START_TIME US(1200)
enum { PIN_SENSOR_CLOCK = 8, PIN_SENSOR_DATA = 16, PIN_SENSOR_INTERRUPT = 25 };
enum { SHIELD_BUTTONS = 0x7f, BOARD_A = 7, BOARD_B = 8 };
enum { TURNED = BIT(4), TYPE_SHIFT = 5, SPARE_BITS = 0x800f };

// The panel has no chip-select line: the shield pulses it after a burst. A simulation of the reference
// circuit gives the first timing, and its README the second. The panel here suffers both.
static const struct { double delay_us, length_us; } select_pulses[] = {{5.6, 5.3}, {20, 10}};

uint64_t shield_lost_bytes;

static unsigned held, readings;
static uint16_t shifting;
static Time out_of_reset_at = NEVER, last_byte_at, deaf_until;
static bool data_has_begun;

int board_switch(const char *name) {
  static const char *const names[] = {"left", "up",   "down",    "right",  "fire",
                                      "back", "menu", "board-a", "board-b"};
  for (unsigned i = 0; i < COUNT(names); i++)
    if (!strcmp(name, names[i])) return i;
  return -1;
}

void board_set_switch(int number, bool closed) {
  held = closed ? held | BIT(number) : held & ~BIT(number);
  shield_pins_changed();
}

static bool is_plain(void) { return variant.shield < NO_SHIELD && now >= variant.pushed_in_at; }

// A board that is pushed in while it runs gets the wrong way up at its first reading.
static uint16_t inputs(void) {
  bool is_turned = variant.is_turned != (variant.pushed_in_at && !readings);
  return (~held & SHIELD_BUTTONS) << 8 | (variant.shield + 1) << TYPE_SHIFT | (is_turned ? TURNED : 0) |
         (variant.spare_bits_are_high ? SPARE_BITS : 0);
}

void shield_power_on(void) {
  uint8_t wiring = (variant.is_turned ? MIRROR_Y : MIRROR_X) | (variant.shield == ILI9163C ? BGR : 0);
  panel_power_on(
      (Glass){wiring, variant.shield == INVERTED_ST7735, .needs_table = true, .is_white_at_rest = true});
}

// A line that is not driven counts as low, which holds the panel in reset.
void shield_pins_changed(void) {
  static bool clock_was_high;
  static unsigned shifts;
  bool clock = gpio_drives_high(PIN_BUTTON_CLOCK), runs = gpio_drives_high(PIN_RESET);
  if (!gpio_drives_high(PIN_BUTTON_LATCH)) {
    shifting = inputs();
    shifts = 0;
  } else if (clock && !clock_was_high) {
    shifting <<= 1;
    readings += ++shifts == 16 && is_plain();
  }
  clock_was_high = clock;
  if (runs != (out_of_reset_at != NEVER)) {
    out_of_reset_at = runs ? now : NEVER;
    panel_hardware_reset();
  }
  panel_check_light();
}

Level shield_level(int pin) {
  switch (pin) {
    case PIN_BOARD_A: return !(held & BIT(BOARD_A));
    case PIN_BOARD_B: return !(held & BIT(BOARD_B));
    case PIN_SENSOR_CLOCK:
    case PIN_SENSOR_DATA:
    case PIN_SENSOR_INTERRUPT: return HIGH;
    case PIN_UART_RX: return variant.is_on_batteries ? FLOATING : HIGH;
    case PIN_BUTTON_DATA:
      if (is_plain()) return shifting >> 15;
      bool has_started = out_of_reset_at != NEVER && now >= out_of_reset_at + SMART_START_TIME;
      return variant.shield == SMART_SHIELD && has_started ? HIGH : FLOATING;
    default: return FLOATING;
  }
}

// By the ST7735's datasheet a pulse only pauses a transfer. At worst it ends one whose data has begun:
// Microsoft's driver leaves a gap after each command, but none within its data. A byte that meets a
// pulse is lost.
void shield_receive(uint8_t byte, Time began, Time length) {
  if (!is_plain() || out_of_reset_at == NEVER) return;
  for (unsigned i = 0; i < COUNT(select_pulses); i++) {
    Time pulse_at = last_byte_at + US(select_pulses[i].delay_us);
    if (began < pulse_at) break;
    deaf_until = pulse_at + US(select_pulses[i].length_us);
    if (data_has_begun && !variant.pulse_pauses) panel_end_command();
  }
  data_has_begun = gpio_drives_high(PIN_DC);
  last_byte_at = began + length;
  if (began < deaf_until)
    shield_lost_bytes++;
  else
    panel_receive(byte, data_has_begun);
}

// The micro:bit pulls this line up, so the light is on until the pin is driven.
double board_backlight(void) {
  double duty = pwm_duty(PIN_BACKLIGHT);
  return duty < 0 ? !gpio_is_output(PIN_BACKLIGHT) || gpio_drives_high(PIN_BACKLIGHT) : duty;
}
