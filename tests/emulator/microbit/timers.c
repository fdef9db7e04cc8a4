// RTC0 (the SoftDevice's, and Espruino's clock), RTC1 (its wake-up), TIMER1 (at 1 MHz) and the watchdog.
#include "emulator.h"

enum { START = 0x000, STOP = 0x004, COMPARED = 0x140, COMPARE = 0x540 };
enum { RTC_CLEAR = 0x008, COUNTER = 0x504, PRESCALER = 0x508, RTC_HZ = 32768, RTC_MASK = 0xffffff };
enum { TIMER_CLEAR = 0x00c, SHUTDOWN = 0x010, CAPTURE = 0x040, TIMER_CHANNELS = 4 };
enum { WATCHDOG_TICKS = 0x504, RELOAD = 0x600, RELOAD_KEY = 0x6e524635 };

static uint64_t ticks_at(Time time) { return time * RTC_HZ / CPU_HZ; }
static Time time_of(uint64_t ticks) { return (ticks * CPU_HZ + RTC_HZ - 1) / RTC_HZ; }

static void rtc_matched(Event *event) {
  raise_event(RTC1, COMPARED);
  event_set(event, event->at + time_of(RTC_MASK + 1ull) * (REG(RTC1, PRESCALER) + 1));
}
static Event rtc_match = {.fire = rtc_matched}; // armed while RTC1 runs
static uint64_t rtc_zero;

static uint32_t rtc_count(void) {
  if (rtc_match.armed)
    REG(RTC1, COUNTER) = (ticks_at(now) - rtc_zero) / (REG(RTC1, PRESCALER) + 1) & RTC_MASK;
  return REG(RTC1, COUNTER);
}

static uint32_t rtc_read(uint32_t address) {
  if (address % 0x1000 != COUNTER) return registers[address / 4];
  if (address / 0x1000 == RTC1) return rtc_count();
  return softdevice_enabled_at == NEVER ? 0 : ticks_at(now - softdevice_enabled_at) & RTC_MASK;
}

static void rtc_write(uint32_t address, uint32_t value, uint32_t old) {
  uint32_t offset = address % 0x1000, count = rtc_count(), divider = REG(RTC1, PRESCALER) + 1;
  if (address / 0x1000 != RTC1 || (offset > RTC_CLEAR && offset != COMPARE)) return;
  if (offset == RTC_CLEAR) count = REG(RTC1, COUNTER) = 0;
  if (offset == RTC_CLEAR || !rtc_match.armed) rtc_zero = ticks_at(now) - (uint64_t)count * divider;
  uint64_t wait = ((REG(RTC1, COMPARE) - count - 1) & RTC_MASK) + 1;
  if (offset == STOP)
    event_cancel(&rtc_match);
  else if (offset == START || rtc_match.armed)
    event_set(&rtc_match, time_of(ticks_at(now) + wait * divider));
}

static void rtc_reset(void) { event_cancel(&rtc_match); }

const Device rtc_device = {rtc_reset, rtc_read, rtc_write};

static void timer_matched(Event *event) {
  raise_event(TIMER1, COMPARED);
  event_set(event, event->at + (US(1) << 32));
}
static Event timer_match = {.fire = timer_matched}; // armed while TIMER1 runs
static Time timer_zero;

static void timer_write(uint32_t address, uint32_t value, uint32_t old) {
  uint32_t offset = address % 0x1000;
  if (offset == TIMER_CLEAR || !timer_match.armed) timer_zero = now;
  uint64_t count = (now - timer_zero) / US(1), wait = (uint32_t)(REG(TIMER1, COMPARE) - count - 1) + 1ull;
  if (offset - CAPTURE < 4 * TIMER_CHANNELS) REG(TIMER1, COMPARE + offset - CAPTURE) = count;
  if (offset == STOP || offset == SHUTDOWN)
    event_cancel(&timer_match);
  else if (offset == START || timer_match.armed)
    event_set(&timer_match, timer_zero + (count + wait) * US(1));
}

static void timer_reset(void) { event_cancel(&timer_match); }

const Device timer_device = {timer_reset, NULL, timer_write};

// Once started it cannot be changed, and it runs on through a software reset.
static void watchdog_expired(Event *event) { cpu_request_reset("watchdog"); }
static Event watchdog = {.fire = watchdog_expired};

static void watchdog_write(uint32_t address, uint32_t value, uint32_t old) {
  uint32_t offset = address % 0x1000;
  if (offset == WATCHDOG_TICKS && watchdog.armed) REG(WDT, offset) = old;
  if (watchdog.armed ? offset == RELOAD && value == RELOAD_KEY : offset == START)
    event_set(&watchdog, now + time_of(REG(WDT, WATCHDOG_TICKS) + 1ull));
}

const Device watchdog_device = {NULL, NULL, watchdog_write};
