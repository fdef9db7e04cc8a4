// The micro:bit's options, image and sleep.
#include "emulator.h"
#include <inttypes.h>
#include <string.h>

#define APPLICATION_VECTORS 0x1f000u
#define CHIP_REVISION_BASE 0xf0000000u

const char board_usage[] =
    "[--shield st7735|ili9163c|inverted|none|smart] [--mounted upright|turned]\n"
    "  [--spare-bits low|high] [--select-pulse ends|pauses] [--port-1 missed|aliased] [--cuts clean|torn]\n"
    "  [--power usb|batteries] [--pushed-in MS]";
Variant variant;

#define CHOICE(...) choice_option(name, value, (const char *[]){__VA_ARGS__, NULL})

bool board_option(const char *name, const char *value) {
  if (!strcmp(name, "shield"))
    variant.shield = CHOICE("st7735", "ili9163c", "inverted", "none", "smart");
  else if (!strcmp(name, "mounted"))
    variant.is_turned = CHOICE("upright", "turned");
  else if (!strcmp(name, "spare-bits"))
    variant.spare_bits_are_high = CHOICE("low", "high");
  else if (!strcmp(name, "select-pulse"))
    variant.pulse_pauses = CHOICE("ends", "pauses");
  else if (!strcmp(name, "port-1"))
    variant.port_1_is_aliased = CHOICE("missed", "aliased");
  else if (!strcmp(name, "cuts"))
    variant.cuts_tear = CHOICE("clean", "torn");
  else if (!strcmp(name, "power"))
    variant.is_on_batteries = CHOICE("usb", "batteries");
  else if (!strcmp(name, "pushed-in"))
    variant.pushed_in_at = MS(number_option(name, value, 1, 1e9));
  else
    return false;
  return true;
}

// Like the micro:bit's drive, this takes only addresses that ascend.
uint32_t board_load_image(const char *path) {
  enum { DATA = 0, END = 1, SEGMENT = 2, LINEAR = 4, HEAD = 4 };
  FILE *file = fopen(path, "r");
  uint32_t base = 0, reached = 0;
  uint8_t record[HEAD + 256] = {0};
  for (char line[600]; file && record[3] != END && fgets(line, sizeof line, file) && *line == ':';) {
    unsigned length = 0;
    uint8_t sum = 0;
    while (length < sizeof record && sscanf(line + 1 + 2 * length, "%2hhx", &record[length]) == 1)
      sum += record[length++];
    if (sum || length != HEAD + record[0] + 1u) die("%s has a damaged line: %s", path, line);
    if (record[3] == SEGMENT || record[3] == LINEAR)
      base = (record[4] << 8 | record[5]) << (record[3] == SEGMENT ? 4 : 16);
    if (record[3] != DATA) continue;
    uint32_t address = base + (record[1] << 8 | record[2]);
    bool is_uicr = address >= UICR_BASE;
    if (address < reached || address + record[0] > (is_uicr ? UICR_BASE + PAGE_SIZE : FLASH_SIZE))
      die("%s: address 0x%x is out of order, or outside flash", path, address);
    memcpy(flash + (is_uicr ? FLASH_SIZE + address - UICR_BASE : address), record + HEAD, record[0]);
    reached = address + record[0];
  }
  if (record[3] != END || flash[APPLICATION_VECTORS + 3] != RAM_BASE >> 24)
    die("%s is not a micro:bit V2 firmware image (.hex)", path);
  fclose(file);
  return APPLICATION_VECTORS;
}

static uint32_t read_zero(uint32_t address, unsigned size) { return 0; }

void board_power_on(void) {
  static const Region revision = {CHIP_REVISION_BASE, PAGE_SIZE, read_zero, NULL}; // so no erratum applies
  cpu_map(&revision);
  cpu_map(&peripheral_region);
  cpu_map(&gpio_region);
  cpu_map(&information_region);
  cpu_answer_supervisor_calls(softdevice_call);
  shield_power_on();
}

// SysTick stops with the core.
void board_sleep(void) {
  clock_run_due_events();
  if (nvic_next_exception) return;
  report_cpu_state(SLEEPING);
  clock_stop_core(true);
  cpu_sleep_until_interrupt();
  clock_stop_core(false);
  report_cpu_state(BUSY);
}

void board_report(FILE *out) {
  softdevice_report(out);
  leds_report(out);
  fprintf(out, "\"lost_console_bytes\": %" PRIu64 ",\n  ", uart_lost_bytes);
  fprintf(out, "\"console_noise_bytes\": %" PRIu64 ",\n  ", uart_noise_bytes);
  fprintf(out, "\"lost_panel_bytes\": %" PRIu64 ",\n  ", shield_lost_bytes);
  fprintf(out, "\"backlight_had_pwm\": %s,\n  ", pwm_drove_backlight ? "true" : "false");
}
