// GPIO ports A-C with the switches on them, and the external interrupt controller.
#include "emulator.h"

#define PORT_BASE(port) (0x40020000u + (port)*0x400)
enum { MODER = 0x00, OTYPER = 0x04, PUPDR = 0x0c, IDR = 0x10, ODR = 0x14, BSRR = 0x18 };
enum { PORTS = PIN_COUNT / 16, PULL_UP = 1 };
#define SYSCFG_EXTICR 0x40013808u
#define EXTI_IMR 0x40013c00u
#define EXTI_RTSR 0x40013c08u
#define EXTI_FTSR 0x40013c0cu
#define EXTI_PR 0x40013c14u

static bool switch_closed[PIN_COUNT];

static void update_exti_interrupts(void) {
  static const struct {
    int irq;
    uint32_t lines;
  } groups[] = {{6, BIT(0)},  {7, BIT(1)},  {8, BIT(2)},  {9, BIT(3)},
                {10, BIT(4)}, {23, 0x03e0}, {40, 0xfc00}, {3, BIT(22)}};
  for (unsigned i = 0; i < COUNT(groups); i++)
    nvic_set_line(groups[i].irq, REG(EXTI_PR) & REG(EXTI_IMR) & groups[i].lines);
}

void exti_edge(int line, bool rising) {
  REG(EXTI_PR) |= REG(rising ? EXTI_RTSR : EXTI_FTSR) & REG(EXTI_IMR) & BIT(line);
  update_exti_interrupts();
}

static void exti_write(uint32_t address, uint32_t value, uint32_t old) {
  if (address == EXTI_PR) REG(EXTI_PR) = old & ~value;
  update_exti_interrupts();
}

const Device exti_device = {NULL, NULL, exti_write};

PinMode gpio_mode(int pin) { return REG(PORT_BASE(pin / 16) + MODER) >> pin % 16 * 2 & 3; }
bool gpio_level(int pin) { return REG(PORT_BASE(pin / 16) + IDR) & BIT(pin % 16); }

// A floating pin reads 0, so a switch with no pull-up never produces an edge.
static bool resolve_level(int pin) {
  uint32_t base = PORT_BASE(pin / 16), bit = BIT(pin % 16);
  if (gpio_mode(pin) == MODE_ANALOG) return false;
  if (switch_closed[pin]) return pin == PIN_BOARD_BUTTON; // the only one wired to 3.3 V
  bool high = REG(base + ODR) & bit, released = high && (REG(base + OTYPER) & bit);
  if (gpio_mode(pin) == MODE_OUTPUT && !released) return high;
  return (REG(base + PUPDR) >> pin % 16 * 2 & 3) == PULL_UP;
}

static void update_port(unsigned port) {
  for (int line = 0; line < 16; line++) {
    bool level = resolve_level(port * 16 + line);
    if (level == gpio_level(port * 16 + line)) continue;
    REG(PORT_BASE(port) + IDR) ^= BIT(line);
    if ((REG(SYSCFG_EXTICR + line / 4 * 4) >> line % 4 * 4 & 15) == port) exti_edge(line, level);
  }
}

void board_set_switch(int pin, bool closed) {
  switch_closed[pin] = closed;
  update_port(pin / 16);
}

static void gpio_write(uint32_t address, uint32_t value, uint32_t old) {
  unsigned port = (address - PORT_BASE(0)) / 0x400;
  uint32_t base = PORT_BASE(port);
  if (address == base + IDR) REG(address) = old;
  if (address == base + BSRR) {
    REG(base + ODR) = (REG(base + ODR) & ~(value >> 16)) | (value & 0xffff);
    REG(address) = 0;
  }
  update_port(port);
  if (address == base + MODER) report_tone(timer_piezo_hz());
  spi_select_panel(gpio_mode(PIN_CS) == MODE_OUTPUT && !gpio_level(PIN_CS));
  panel_check_light();
}

static void gpio_reset(void) {
  for (unsigned port = 0; port < PORTS; port++) update_port(port);
  report_tone(0);
}

const Device gpio_device = {gpio_reset, NULL, gpio_write};
