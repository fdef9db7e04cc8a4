// The real-time clock on the LSI oscillator: calendar, subseconds and wake-up timer.
#include "emulator.h"
#include <time.h>

#define RTC_TR 0x40002800u
#define RTC_DR 0x40002804u
#define RTC_CR 0x40002808u
#define RTC_ISR 0x4000280cu
#define RTC_PRER 0x40002810u
#define RTC_WUTR 0x40002814u
#define RTC_SSR 0x40002828u
#define RTC_END 0x400028a0u
enum { WUCKSEL = 7, WUCKSEL_SECONDS = 4, WUTE = BIT(10), WUTIE = BIT(14) };
enum { WUTWF = BIT(2), RSF = BIT(5), INITF = BIT(6), INIT = BIT(7), WUTF = BIT(10) };
enum { EXTI_WAKE_UP_LINE = 22 };

static time_t start_date;
static Time started_at, synchronised_at;

static unsigned to_bcd(int value) { return value / 10 << 4 | value % 10; }
static int from_bcd(unsigned bcd) { return (bcd >> 4) * 10 + (bcd & 15); }

static uint64_t ticks_per_subsecond(void) { return (REG(RTC_PRER) >> 16 & 0x7f) + 1; }
static uint64_t subseconds_per_second(void) { return (REG(RTC_PRER) & 0x7fff) + 1; }
static uint64_t ticks_per_second(void) { return ticks_per_subsecond() * subseconds_per_second(); }
static uint64_t ticks_since_start(void) { return (now - started_at) * lsi_hz / CPU_HZ; }

static void start_calendar(void) {
  uint32_t time = REG(RTC_TR), date = REG(RTC_DR);
  start_date = timegm(&(struct tm){.tm_sec = from_bcd(time & 0x7f),
                                   .tm_min = from_bcd(time >> 8 & 0x7f),
                                   .tm_hour = from_bcd(time >> 16 & 0x3f),
                                   .tm_mday = from_bcd(date & 0x3f),
                                   .tm_mon = from_bcd(date >> 8 & 0x1f) - 1,
                                   .tm_year = from_bcd(date >> 16 & 0xff) + 100});
  started_at = now;
}

static void latch_calendar(void) {
  uint64_t subseconds = ticks_since_start() / ticks_per_subsecond();
  time_t seconds = start_date + subseconds / subseconds_per_second();
  const struct tm *date = gmtime(&seconds);
  REG(RTC_SSR) = subseconds_per_second() - 1 - subseconds % subseconds_per_second();
  REG(RTC_TR) = to_bcd(date->tm_hour) << 16 | to_bcd(date->tm_min) << 8 | to_bcd(date->tm_sec);
  REG(RTC_DR) = to_bcd(date->tm_year % 100) << 16 | (date->tm_wday ? date->tm_wday : 7) << 13 |
                to_bcd(date->tm_mon + 1) << 8 | to_bcd(date->tm_mday);
}

// The wake-up counter's clock runs freely, so its first count may be a short one.
static void schedule_wake_up(Event *event) {
  unsigned source = REG(RTC_CR) & WUCKSEL;
  uint64_t step = source >= WUCKSEL_SECONDS ? ticks_per_second() : 16u >> source;
  uint64_t due = (ticks_since_start() / step + (REG(RTC_WUTR) & 0xffff) + 1) * step;
  event_set(event, started_at + lsi_duration(due) + 1);
}

static void wake_up_due(Event *event) {
  if ((REG(RTC_CR) & WUTIE) && !(REG(RTC_ISR) & WUTF)) exti_edge(EXTI_WAKE_UP_LINE, true);
  REG(RTC_ISR) |= WUTF;
  schedule_wake_up(event);
}
static Event wake_up = {.fire = wake_up_due};

static uint32_t rtc_read(uint32_t address) {
  if (!rcc_rtc_clocked()) return REG(address);
  bool initialising = REG(RTC_ISR) & INIT;
  if (address == RTC_ISR)
    return REG(RTC_ISR) | (REG(RTC_CR) & WUTE ? 0 : WUTWF) |
           (initialising             ? INITF
            : now >= synchronised_at ? RSF
                                     : 0);
  if (!initialising && (address == RTC_TR || address == RTC_DR || address == RTC_SSR)) latch_calendar();
  return REG(address);
}

static void rtc_write(uint32_t address, uint32_t value, uint32_t old) {
  if (address == RTC_ISR) {
    REG(RTC_ISR) = (value & INIT) | (old & value & WUTF);
    if (!(value & RSF)) synchronised_at = now + lsi_duration(2);
    if (value & ~old & INIT) latch_calendar();
    if (old & ~value & INIT) start_calendar();
  } else if (address == RTC_CR) {
    if (value & ~old & WUTE) schedule_wake_up(&wake_up);
    if (!(value & WUTE)) event_cancel(&wake_up);
  }
}

void rtc_reset_backup_domain(void) {
  for (uint32_t address = RTC_TR; address < RTC_END; address += 4) REG(address) = 0;
  REG(RTC_DR) = 0x2101;
  REG(RTC_PRER) = 0x7f00ff;
  REG(RTC_WUTR) = 0xffff;
  start_calendar();
  event_cancel(&wake_up);
}

const Device rtc_device = {NULL, rtc_read, rtc_write};
