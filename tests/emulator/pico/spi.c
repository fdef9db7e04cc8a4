// SPI1-3 as masters, with one buffered and one shifting frame each. The panel listens to SPI2.
#include "emulator.h"

#define SPI2 0x40003800u
#define PANEL_RESET_TIME MS(280) // the latest that a module's reset chip is thought to let go, after power
enum { CR1 = 0x00, CR2 = 0x04, SR = 0x08, DR = 0x0c };
enum { ENABLE = BIT(6), LSB_FIRST = BIT(7), FRAME_16_BITS = BIT(11), RXNEIE = BIT(6) };
enum { RXNE = BIT(0), TXE = BIT(1), BSY = BIT(7) };

typedef struct {
  Event sent;
  uint32_t base;
  int irq;
  uint16_t shifting;
} Spi;
static void frame_sent(Event *event);
#define SPI(base, irq) \
  { {.fire = frame_sent, .core_clocked = true}, base, irq, 0 }
static Spi buses[] = {SPI(SPI2, 36), SPI(0x40013000, 35), SPI(0x40003c00, 51)};

static Spi *spi_at(uint32_t address) {
  Spi *spi = buses;
  while (spi->base != (address & ~0x3ffu)) spi++;
  return spi;
}

static unsigned frame_bits(const Spi *spi) { return REG(spi->base + CR1) & FRAME_16_BITS ? 16 : 8; }

static void update_interrupt(const Spi *spi) {
  nvic_set_line(spi->irq, (REG(spi->base + SR) & RXNE) && (REG(spi->base + CR2) & RXNEIE));
}

static void start_frame(Spi *spi, Time at) {
  Time bit_time = (2u << (REG(spi->base + CR1) >> 3 & 7)) * rcc_bus_divider(spi->base);
  spi->shifting = REG(spi->base + DR);
  REG(spi->base + SR) |= TXE | BSY;
  event_set(&spi->sent, at + frame_bits(spi) * bit_time);
}

static bool selected, listening; // the panel hears nothing until chip select falls after its reset

void spi_select_panel(bool is_low) {
  if (is_low && !selected && now >= PANEL_RESET_TIME) listening = true;
  selected = is_low;
}

// The panel samples DC and CS on a byte's last bit.
static void deliver_to_panel(const Spi *spi) {
  unsigned bits = frame_bits(spi), frame = spi->shifting;
  if (REG(SPI2 + CR1) & LSB_FIRST) {
    frame = 0;
    for (unsigned i = 0; i < bits; i++) frame = frame << 1 | (spi->shifting >> i & 1);
  }
  bool routed = gpio_mode(PIN_SCK) == MODE_ALTERNATE && gpio_mode(PIN_MOSI) == MODE_ALTERNATE;
  for (; bits; bits -= 8) {
    report_spi_byte(routed);
    if (routed && listening && selected) panel_receive(frame >> (bits - 8), gpio_level(PIN_DC));
  }
}

static void frame_sent(Event *event) {
  Spi *spi = (Spi *)event;
  if (spi->base == SPI2) deliver_to_panel(spi);
  REG(spi->base + SR) = (REG(spi->base + SR) | RXNE) & ~BSY;
  if (!(REG(spi->base + SR) & TXE)) start_frame(spi, event->at);
  update_interrupt(spi);
}

static uint32_t spi_read(uint32_t address) {
  Spi *spi = spi_at(address);
  if (address != spi->base + DR) return REG(address);
  REG(spi->base + SR) &= ~RXNE;
  update_interrupt(spi);
  return 0; // nothing drives MISO
}

static void spi_write(uint32_t address, uint32_t value, uint32_t old) {
  Spi *spi = spi_at(address);
  if (address == spi->base + SR) REG(address) = old;
  if (address == spi->base + DR && (REG(spi->base + CR1) & ENABLE)) {
    if (spi->sent.armed)
      REG(spi->base + SR) &= ~TXE;
    else
      start_frame(spi, now);
  }
  update_interrupt(spi);
}

static void spi_reset(void) {
  for (unsigned i = 0; i < COUNT(buses); i++) {
    REG(buses[i].base + SR) = TXE;
    event_cancel(&buses[i].sent);
  }
}

const Device spi_device = {spi_reset, spi_read, spi_write};
