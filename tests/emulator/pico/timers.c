// TIM1-5: update interrupts, and the PWM settings of the piezo and backlight (not their waveforms).
#include "emulator.h"

#define TIM1 0x40010000u
#define TIM2 0x40000000u
enum {
  CR1 = 0x00,
  DIER = 0x0c,
  SR = 0x10,
  EGR = 0x14,
  CNT = 0x24,
  PSC = 0x28,
  ARR = 0x2c,
  CCR1 = 0x34,
  CCR3 = 0x3c
};
enum { ENABLE = 1, UPDATE = 1 };

typedef struct {
  Event overflow;
  uint32_t base;
  int irq;
} Timer;
static void overflowed(Event *event);
#define TIMER(base, irq) \
  { {.fire = overflowed, .core_clocked = true}, base, irq }
static Timer timers[] = {TIMER(TIM1, 25), TIMER(TIM2, 28), TIMER(0x40000400, 29), TIMER(0x40000800, 30),
                         TIMER(0x40000c00, 50)};

static Timer *timer_at(uint32_t address) {
  Timer *timer = timers;
  while (timer->base != (address & ~0x3ffu)) timer++;
  return timer;
}

// Timers on a divided bus run at twice its clock.
static Time cycles_per_count(uint32_t base) {
  return (Time)((REG(base + PSC) & 0xffff) + 1) * ((rcc_bus_divider(base) + 1) / 2);
}

static Time counts_per_period(uint32_t base) { return (Time)REG(base + ARR) + 1; }

static void update_interrupt(const Timer *timer) {
  nvic_set_line(timer->irq, REG(timer->base + SR) & REG(timer->base + DIER) & UPDATE);
}

static void overflowed(Event *event) {
  Timer *timer = (Timer *)event;
  REG(timer->base + SR) |= UPDATE;
  update_interrupt(timer);
  event_set(event, event->at + counts_per_period(timer->base) * cycles_per_count(timer->base));
}

static void latch_count(const Timer *timer) {
  if (!timer->overflow.armed) return;
  Time left = (timer->overflow.at - now - 1) / cycles_per_count(timer->base);
  REG(timer->base + CNT) = left < REG(timer->base + ARR) ? REG(timer->base + ARR) - left : 0;
}

// Only a timer that interrupts is made to count.
static void restart(Timer *timer) {
  uint32_t base = timer->base;
  Time left = counts_per_period(base) - REG(base + CNT) % counts_per_period(base);
  if ((REG(base + CR1) & ENABLE) && (REG(base + DIER) & UPDATE))
    event_set(&timer->overflow, now + left * cycles_per_count(base));
  else
    event_cancel(&timer->overflow);
}

static uint32_t timer_read(uint32_t address) {
  if (address % 0x400 == CNT) latch_count(timer_at(address));
  return REG(address);
}

static void timer_write(uint32_t address, uint32_t value, uint32_t old) {
  Timer *timer = timer_at(address);
  switch (address - timer->base) {
    case SR: REG(address) = old & value; break;
    case EGR:
      REG(address) = 0;
      if (!(value & UPDATE)) break;
      REG(timer->base + CNT) = 0;
      REG(timer->base + SR) |= UPDATE;
      restart(timer);
      break;
    case CR1:
    case DIER:
    case ARR:
      latch_count(timer);
      restart(timer);
      break;
    case CNT: restart(timer); break;
  }
  update_interrupt(timer);
  if (timer->base == TIM1) report_tone(timer_piezo_hz());
  panel_check_light();
}

static void timer_reset(void) {
  for (unsigned i = 0; i < COUNT(timers); i++) {
    REG(timers[i].base + ARR) = 0xffff;
    event_cancel(&timers[i].overflow);
  }
}

static double duty(uint32_t base, uint32_t compare) {
  if (!(REG(base + CR1) & ENABLE)) return 0;
  return REG(base + compare) >= REG(base + ARR) ? 1 : (double)REG(base + compare) / counts_per_period(base);
}

double timer_piezo_hz(void) { // A8 is TIM1 channel 1
  double on = duty(TIM1, CCR1);
  if (gpio_mode(PIN_PIEZO) != MODE_ALTERNATE || on == 0 || on == 1) return 0;
  return (double)CPU_HZ / (counts_per_period(TIM1) * cycles_per_count(TIM1));
}

double board_backlight(void) { // B10 is TIM2 channel 3; left undriven, the backlight is on
  switch (gpio_mode(PIN_BACKLIGHT)) {
    case MODE_OUTPUT: return gpio_level(PIN_BACKLIGHT);
    case MODE_ALTERNATE: return duty(TIM2, CCR3);
    default: return 1;
  }
}

const Device timer_device = {timer_reset, timer_read, timer_write};
