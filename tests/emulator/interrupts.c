// The core's system control space: NVIC, SysTick and the few SCB registers in use.
#include "emulator.h"
#include <string.h>

enum {
  SYST_CSR = 0x010,
  SYST_RVR = 0x014,
  SYST_CVR = 0x018,
  ISER = 0x100,
  ICER = 0x180,
  ISPR = 0x200,
  ICPR = 0x280,
  IABR = 0x300,
  IPR = 0x400,
  ICSR = 0xd04,
  VTOR = 0xd08,
  AIRCR = 0xd0c,
  SCR = 0xd10,
  SHPR = 0xd18,
};
enum { SYSTICK_ENABLE = 1, SYSTICK_INTERRUPT = 2, SYSTICK_CORE_CLOCK = 4 };
enum { SYSRESETREQ = 4, SLEEPDEEP = 4, AIRCR_KEY = 0x05fa };
enum { SYSTICK_EXCEPTION = 15, FIRST_IRQ = 16, IRQ_WORDS = 3, THREAD_PRIORITY = 16 };

int nvic_next_exception;

static union {
  uint8_t bytes[0x1000];
  uint32_t words[0x400];
} space;
#define WORD(offset) space.words[(offset) / 4]

static struct {
  uint32_t enabled[IRQ_WORDS], pending[IRQ_WORDS], line[IRQ_WORDS];
  bool systick_pending;
  int active[THREAD_PRIORITY + 2], depth; // active[0] is thread mode
} nvic;

static int priority(int exception) {
  if (!exception) return THREAD_PRIORITY;
  return space.bytes[exception < FIRST_IRQ ? SHPR + exception - 4 : IPR + exception - FIRST_IRQ] >> 4;
}

static void choose_next(void) {
  int best = nvic.systick_pending ? SYSTICK_EXCEPTION : 0;
  for (int word = 0; word < IRQ_WORDS; word++)
    for (uint32_t bits = nvic.pending[word] & nvic.enabled[word]; bits; bits &= bits - 1) {
      int exception = FIRST_IRQ + word * 32 + __builtin_ctz(bits);
      if (priority(exception) < priority(best)) best = exception;
    }
  nvic_next_exception = priority(best) < priority(nvic.active[nvic.depth]) ? best : 0;
}

unsigned nvic_next_priority(void) { return priority(nvic_next_exception) << 4; }
void nvic_set_priority(int irq, uint8_t level) { space.bytes[IPR + irq] = level; }

void nvic_set_line(int irq, bool level) {
  uint32_t bit = BIT(irq % 32);
  if (level == !!(nvic.line[irq / 32] & bit)) return;
  nvic.line[irq / 32] ^= bit;
  if (level) nvic.pending[irq / 32] |= bit;
  choose_next();
}

// Activates the next exception and returns the address of its vector.
uint32_t nvic_enter(void) {
  int exception = nvic_next_exception, irq = exception - FIRST_IRQ;
  if (irq < 0)
    nvic.systick_pending = false;
  else
    nvic.pending[irq / 32] &= ~BIT(irq % 32);
  nvic.active[++nvic.depth] = exception;
  choose_next();
  return WORD(VTOR) + exception * 4;
}

void nvic_return(void) {
  int irq = nvic.active[nvic.depth--] - FIRST_IRQ;
  if (irq >= 0) nvic.pending[irq / 32] |= nvic.line[irq / 32] & BIT(irq % 32);
  choose_next();
}

bool nvic_deep_sleep_selected(void) { return WORD(SCR) & SLEEPDEEP; }

static Time systick_divider(void) { return WORD(SYST_CSR) & SYSTICK_CORE_CLOCK ? 1 : 8; }
static Time systick_reload(void) { return (WORD(SYST_RVR) & 0xffffff) + 1; }

static void systick_wrapped(Event *event) {
  if (WORD(SYST_CSR) & SYSTICK_INTERRUPT) nvic.systick_pending = true;
  choose_next();
  event_set(event, event->at + systick_reload() * systick_divider());
}
static Event systick = {.fire = systick_wrapped, .core_clocked = true};

static void systick_latch_count(void) {
  if (systick.armed) WORD(SYST_CVR) = (systick.at - now) / systick_divider() % systick_reload();
}

static void systick_restart(void) {
  Time count = WORD(SYST_CVR) ? WORD(SYST_CVR) : systick_reload();
  if (WORD(SYST_CSR) & SYSTICK_ENABLE)
    event_set(&systick, now + count * systick_divider());
  else
    event_cancel(&systick);
}

static uint32_t nvic_read(uint32_t address, unsigned size) {
  uint32_t offset = address % sizeof space;
  clock_run_due_events();
  unsigned word = offset % 0x80 / 4;
  if (offset >= ISER && offset < IABR)
    return word >= IRQ_WORDS ? 0 : offset < ISPR ? nvic.enabled[word] : nvic.pending[word];
  if (offset == ICSR) return nvic.active[nvic.depth];
  if (offset == SYST_CVR) systick_latch_count();
  uint32_t value = 0;
  memcpy(&value, space.bytes + offset, size);
  return value;
}

static void nvic_write(uint32_t address, unsigned size, uint32_t value) {
  uint32_t offset = address % sizeof space;
  clock_run_due_events();
  if (offset == SYST_CSR) systick_latch_count();
  if (offset == SYST_CVR) value = 0;
  memcpy(space.bytes + offset, &value, size);
  if (offset == SYST_CSR || offset == SYST_CVR) systick_restart();
  if (offset == AIRCR && value >> 16 == AIRCR_KEY && (value & SYSRESETREQ)) cpu_request_reset("software");
  unsigned word = offset % 0x80 / 4;
  if (word < IRQ_WORDS) switch (offset & ~0x7fu) {
      case ISER: nvic.enabled[word] |= value; break;
      case ICER: nvic.enabled[word] &= ~value; break;
      case ISPR: nvic.pending[word] |= value; break;
      case ICPR: nvic.pending[word] &= ~value; break;
    }
  choose_next();
}

const Region nvic_region = {0xe000e000, sizeof space, nvic_read, nvic_write};

void nvic_reset(uint32_t vector_table) {
  memset(&space, 0, sizeof space);
  memset(&nvic, 0, sizeof nvic);
  WORD(VTOR) = vector_table;
  nvic_next_exception = 0;
  event_cancel(&systick);
}
