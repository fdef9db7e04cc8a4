// The Pico's options, switches, image and sleep.
#include "emulator.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FIRMWARE_OFFSET 0x10000u
#define STOP_MODE_WAKE_TIME US(110)

const char board_usage[] =
    "[--panel st7789|ili9341] [--lsi-hz N] [--adc-volts V]\n"
    "  [--spare FILE] [--spare-page sound|dead]";
double lsi_hz = 32000, battery_pin_volts = 1.9;

// IPS glass shows true colours only after INVON. An ILI9341 module is wired mirrored and blue first.
static const char *const panel_names[] = {"st7789", "ili9341", NULL};
static const Glass panels[] = {{.is_negative = true}, {.wiring = MIRROR_X | BGR}};
static unsigned panel;
static const char *const spare_kinds[] = {"sound", "dead", NULL};
static const char *spare_path;

bool board_option(const char *name, const char *value) {
  if (!strcmp(name, "panel"))
    panel = choice_option(name, value, panel_names);
  else if (!strcmp(name, "lsi-hz"))
    lsi_hz = number_option(name, value, 1000, 100000);
  else if (!strcmp(name, "adc-volts"))
    battery_pin_volts = number_option(name, value, 0, 3.3);
  else if (!strcmp(name, "spare"))
    spare_path = value;
  else if (!strcmp(name, "spare-page"))
    spare_is_dead = choice_option(name, value, spare_kinds);
  else
    return false;
  return true;
}

int board_switch(const char *name) {
  static const struct {
    const char *name;
    int pin;
  } switches[] = {
      {"up", PIN_UP}, {"down", PIN_DOWN}, {"left", PIN_LEFT}, {"right", PIN_RIGHT}, {"fire", PIN_FIRE}};
  for (unsigned i = 0; i < COUNT(switches); i++)
    if (!strcmp(name, switches[i].name)) return switches[i].pin;
  if (name[0] < 'A' || name[0] > 'C' || !isdigit((unsigned char)name[1])) return -1;
  char *end;
  long bit = strtol(name + 1, &end, 10);
  return !*end && bit < 16 ? PIN(name[0], bit) : -1;
}

// Takes the firmware alone or with its bootloader.
uint32_t board_load_image(const char *path) {
  size_t size;
  const uint8_t *image = read_host_file(path, &size);
  struct {
    uint32_t stack, entry;
  } vectors;
  memcpy(&vectors, image, sizeof vectors);
  uint32_t entry = vectors.entry & ~FLASH_BASE, offset = entry < FIRMWARE_OFFSET ? 0 : FIRMWARE_OFFSET;
  if (vectors.stack - RAM_BASE > RAM_SIZE || offset + size > FLASH_SIZE || entry >= offset + size ||
      offset + size <= FIRMWARE_OFFSET)
    die("%s is not a Pico firmware image (.bin)", path);
  memcpy(flash + offset, image, size);
  if (spare_path) spare_keep_in(spare_path);
  return offset;
}

void board_power_on(void) {
  bus_map();
  cycles_cache_code(CODE_LINES);
  panel_power_on(panels[panel]);
  rtc_reset_backup_domain();
}

void board_sleep(void) {
  bool deep = nvic_deep_sleep_selected();
  usart_cpu_idle(deep);
  clock_run_due_events();
  if (nvic_next_exception) return;
  report_cpu_state(deep ? STOPPED : SLEEPING);
  if (deep) clock_stop_core(true);
  cpu_sleep_until_interrupt();
  if (deep) {
    clock_stall(STOP_MODE_WAKE_TIME);
    clock_stop_core(false);
    rcc_leave_stop_mode();
  }
  report_cpu_state(BUSY);
}

void board_report(FILE *out) {}
