// Routes peripheral accesses to the devices. Registers that no device claims just keep their value.
// In every peripheral, event n is at EVENTS + 4n, and bit n of INTEN lets it interrupt.
#include "emulator.h"
#include <string.h>

enum { EVENTS = 0x100, INTEN = 0x300, INTENSET = 0x304, INTENCLR = 0x308, ACCESS_CYCLES = 3 };

uint32_t registers[PERIPHERAL_SIZE / 4];

static const Device *const devices[PERIPHERAL_SIZE / 0x1000] = {
    [CLOCK] = &clock_device, [UART] = &uart_device,    [SPIM0] = &spi_device, [SPIM3] = &spi_device,
    [SAADC] = &adc_device,   [TIMER1] = &timer_device, [RTC0] = &rtc_device,  [RTC1] = &rtc_device,
    [PWM0] = &pwm_device,    [PWM1] = &pwm_device,     [PWM2] = &pwm_device,  [NVMC] = &nvmc_device,
    [WDT] = &watchdog_device};

static void update_interrupt(unsigned peripheral) {
  bool level = false;
  for (uint32_t bits = REG(peripheral, INTEN); bits; bits &= bits - 1)
    level |= REG(peripheral, EVENTS + 4 * __builtin_ctz(bits));
  nvic_set_line(peripheral, level);
}

void raise_event(unsigned peripheral, uint32_t offset) {
  REG(peripheral, offset) = 1;
  update_interrupt(peripheral);
}

// DMA reaches only RAM.
void *ram_at(uint32_t address, uint32_t size) {
  if (address - RAM_BASE < RAM_SIZE && size <= RAM_BASE + RAM_SIZE - address)
    return ram + (address - RAM_BASE);
  fault("A peripheral was given 0x%08x, which is outside RAM", address);
  return ram;
}

void board_reset(void) {
  for (unsigned peripheral = 0; peripheral < COUNT(devices); peripheral++) {
    if (peripheral != WDT) memset(&REG(peripheral, 0), 0, 0x1000);
  }
  softdevice_reset();
  for (unsigned peripheral = 0; peripheral < COUNT(devices); peripheral++)
    if (devices[peripheral] && devices[peripheral]->reset) devices[peripheral]->reset();
  gpio_reset();
}

static const Device *begin_access(unsigned peripheral) {
  now += ACCESS_CYCLES;
  clock_run_due_events();
  return devices[peripheral];
}

static uint32_t bus_read(uint32_t address, unsigned size) {
  unsigned peripheral = (address - PERIPHERAL_BASE) / 0x1000, offset = address % 0x1000;
  const Device *device = begin_access(peripheral);
  if (offset == INTENSET || offset == INTENCLR) return REG(peripheral, INTEN);
  return device && device->read ? device->read(address - PERIPHERAL_BASE) : REG(peripheral, offset);
}

static void bus_write(uint32_t address, unsigned size, uint32_t value) {
  unsigned peripheral = (address - PERIPHERAL_BASE) / 0x1000, offset = address % 0x1000;
  const Device *device = begin_access(peripheral);
  uint32_t old = REG(peripheral, offset);
  REG(peripheral, offset) = value;
  if (offset == INTENSET) REG(peripheral, INTEN) |= value;
  if (offset == INTENCLR) REG(peripheral, INTEN) &= ~value;
  bool is_idle_task = offset < EVENTS && !value;
  if (device && device->write && !is_idle_task) device->write(address - PERIPHERAL_BASE, value, old);
  update_interrupt(peripheral);
}

// Devices get addresses counted from PERIPHERAL_BASE.
const Region peripheral_region = {PERIPHERAL_BASE, PERIPHERAL_SIZE, bus_read, bus_write};
