// Stands in for Nordic's Bluetooth stack (S132 3.1), whose code never runs. Calls not named here succeed.
#include "emulator.h"
#include <string.h>

enum {
  SWITCH_ON = 0x10,
  SWITCH_OFF = 0x11,
  IS_ON = 0x12,
  ERASE_PAGE = 0x28,
  WRITE_FLASH = 0x29,
  RANDOM_BYTES_READY = 0x2f,
  GET_RANDOM_BYTES = 0x30,
  SYSTEM_OFF = 0x32,
  WAIT_FOR_EVENT = 0x3e,
  GET_EVENT = 0x48,
  GET_BLUETOOTH_EVENT = 0x61,
  START_ADVERTISING = 0x73,
  STOP_ADVERTISING = 0x74,
};
enum { SUCCESS = 0, NOT_FOUND = 5, INVALID_STATE = 8, FLASH_DONE_EVENT = 2, EVENT_PRIORITY = 6 << 5 };
#define FLASH_EVENT_DELAY US(100)

Time softdevice_enabled_at;

static unsigned flash_events;
static Time *advertising; // when it started and stopped, in turn
static size_t advertising_changes;

static uint32_t advertise(bool wanted) {
  if (wanted == advertising_changes % 2) return INVALID_STATE;
  advertising = grow(advertising, ++advertising_changes, sizeof *advertising);
  advertising[advertising_changes - 1] = now;
  return SUCCESS;
}

static void flash_finished(Event *event) {
  if (softdevice_enabled_at == NEVER) return;
  flash_events++;
  nvic_set_line(SWI2, true);
  nvic_set_line(SWI2, false);
}
static Event flash_finish = {.fire = flash_finished};

void softdevice_reset(void) {
  softdevice_enabled_at = NEVER;
  flash_events = 0;
  advertise(false);
}

static void write_words(uint32_t to, uint32_t from, uint32_t count) {
  const uint8_t *source = from < FLASH_SIZE - 4 * count ? flash + from : ram_at(from, 4 * count);
  for (uint32_t i = 0, word; i < count && !ending; i++) {
    memcpy(&word, source + 4 * i, sizeof word);
    flash_write_word(to + 4 * i, word);
  }
}

static void give_byte(uint32_t address, uint8_t byte) { *(uint8_t *)ram_at(address, 1) = byte; }

uint32_t softdevice_call(unsigned number, const uint32_t *arguments) {
  switch (number) {
    case SWITCH_ON:
      softdevice_enabled_at = now;
      nvic_set_priority(SWI1, EVENT_PRIORITY);
      nvic_set_priority(SWI2, EVENT_PRIORITY);
      cycles_cache_code(CODE_LINES);
      break;
    case SWITCH_OFF: softdevice_reset(); break;
    case IS_ON: give_byte(arguments[0], softdevice_enabled_at != NEVER); break;
    case ERASE_PAGE:
      flash_erase_page(arguments[0] * PAGE_SIZE);
      event_set(&flash_finish, now + FLASH_EVENT_DELAY);
      break;
    case WRITE_FLASH:
      write_words(arguments[0], arguments[1], arguments[2]);
      event_set(&flash_finish, now + FLASH_EVENT_DELAY);
      break;
    case RANDOM_BYTES_READY: give_byte(arguments[0], 64); break;
    case GET_RANDOM_BYTES:
      for (uint8_t i = 0; i < (uint8_t)arguments[1]; i++) give_byte(arguments[0] + i, next_random() >> 24);
      break;
    case SYSTEM_OFF: fault("The chip was switched off, and the shield's buttons cannot wake it"); break;
    case WAIT_FOR_EVENT: cpu_wait_for_event(); break;
    case GET_EVENT:
      if (!flash_events) return NOT_FOUND;
      flash_events--;
      memcpy(ram_at(arguments[0], 4), &(uint32_t){FLASH_DONE_EVENT}, 4);
      break;
    case GET_BLUETOOTH_EVENT: return NOT_FOUND;
    case START_ADVERTISING: return advertise(true);
    case STOP_ADVERTISING: return advertise(false);
  }
  return SUCCESS;
}

void softdevice_report(FILE *out) {
  fprintf(out, "\"advertising\": [");
  for (size_t i = 0; i < advertising_changes; i += 2) {
    fprintf(out, "%s{", i ? ", " : "");
    report_print_ms(out, "until_ms", i + 1 < advertising_changes ? advertising[i + 1] : NEVER, " ");
    fprintf(out, "\"from_ms\": %.3f}", TO_MS(advertising[i]));
  }
  fprintf(out, "],\n  ");
}
