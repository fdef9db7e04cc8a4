// Routes peripheral accesses to the devices. Registers that no device claims just keep their value.
#include "emulator.h"

uint32_t registers[PERIPHERAL_SIZE / 4];

enum { SLOT_BYTES = 0x400 };
#define AHB_BASE 0x40020000u
#define BIT_BAND_BASE 0x42000000u
#define USB_BASE 0x50000000u
#define SLOT(address) (((address)-PERIPHERAL_BASE) / SLOT_BYTES)

static const Device *const devices[PERIPHERAL_SIZE / SLOT_BYTES] = {
    [SLOT(0x40000000)] = &timer_device, // TIM2
    [SLOT(0x40000400)] = &timer_device, // TIM3
    [SLOT(0x40000800)] = &timer_device, // TIM4
    [SLOT(0x40000c00)] = &timer_device, // TIM5
    [SLOT(0x40002800)] = &rtc_device,   [SLOT(0x40003000)] = &watchdog_device,
    [SLOT(0x40003800)] = &spi_device,   // SPI2
    [SLOT(0x40003c00)] = &spi_device,   // SPI3
    [SLOT(0x40010000)] = &timer_device, // TIM1
    [SLOT(0x40011000)] = &usart_device, // USART1
    [SLOT(0x40012000)] = &adc_device,
    [SLOT(0x40013000)] = &spi_device, // SPI1
    [SLOT(0x40013c00)] = &exti_device,
    [SLOT(0x40020000)] = &gpio_device, // GPIOA
    [SLOT(0x40020400)] = &gpio_device, // GPIOB
    [SLOT(0x40020800)] = &gpio_device, // GPIOC
    [SLOT(0x40023800)] = &rcc_device,   [SLOT(0x40023c00)] = &flash_device,
};

void board_reset(void) {
  for (uint32_t i = 0; i < COUNT(registers); i++)
    if (devices[i * 4 / SLOT_BYTES] != &rtc_device) registers[i] = 0; // the RTC outlives a reset
  for (uint32_t slot = 0; slot < COUNT(devices); slot++)
    if (devices[slot] && devices[slot]->reset) devices[slot]->reset();
}

static const Device *begin_access(uint32_t address) {
  if (address < AHB_BASE) now += 2 * rcc_bus_divider(address); // two APB clocks
  clock_run_due_events();
  return devices[SLOT(address)];
}

static uint32_t size_mask(unsigned size) { return size >= 4 ? ~0u : BIT(size * 8) - 1; }

static uint32_t bus_read(uint32_t address, unsigned size) {
  const Device *device = begin_access(address);
  uint32_t word = device && device->read ? device->read(address & ~3u) : REG(address);
  return word >> address % 4 * 8 & size_mask(size);
}

static void bus_write(uint32_t address, unsigned size, uint32_t value) {
  const Device *device = begin_access(address);
  uint32_t shift = address % 4 * 8, mask = size_mask(size) << shift, old = REG(address);
  REG(address) = (old & ~mask) | (value << shift & mask);
  if (device && device->write) device->write(address & ~3u, REG(address), old);
}

static uint32_t read_bit_band(uint32_t address, unsigned size) {
  return bus_read(PERIPHERAL_BASE + (address - BIT_BAND_BASE) / 32, 1) >> (address / 4 % 8) & 1;
}

static void write_bit_band(uint32_t address, unsigned size, uint32_t value) {
  uint32_t target = PERIPHERAL_BASE + (address - BIT_BAND_BASE) / 32, bit = BIT(address / 4 % 8);
  uint32_t byte = bus_read(target, 1);
  bus_write(target, 1, value & 1 ? byte | bit : byte & ~bit);
}

// The USB core is unplugged: it only says that its resets have finished (GRSTCTL.AHBIDL).
static uint32_t read_usb(uint32_t address, unsigned size) { return address == USB_BASE + 0x10 ? BIT(31) : 0; }

void bus_map(void) {
  static const Region regions[] = {{PERIPHERAL_BASE, PERIPHERAL_SIZE, bus_read, bus_write},
                                   {BIT_BAND_BASE, PERIPHERAL_SIZE * 32, read_bit_band, write_bit_band},
                                   {USB_BASE, 0x40000, read_usb, NULL}};
  for (unsigned i = 0; i < COUNT(regions); i++) cpu_map(&regions[i]);
}
