// SPIM0 and SPIM3 as masters, by DMA or (SPIM0 only) a byte at a time. DMA reads each byte as it is sent.
#include "emulator.h"

enum { START = 0x010, STOP = 0x014 };
enum { STOPPED_EVENT = 0x104, READY = 0x108, ENDRX = 0x110, END = 0x118, ENDTX = 0x120, STARTED = 0x14c };
enum { PSEL_SCK = 0x508, PSEL_MOSI = 0x50c, TXD = 0x51c, FREQUENCY = 0x524 };
enum { TXD_PTR = 0x544, TXD_MAXCNT = 0x548, TXD_AMOUNT = 0x54c, CONFIG = 0x554 };
enum { BY_BYTES = 1, BY_DMA = 7, MODE_0 = 0, MODE_3 = 6, AT_16_MHZ = 0x0a000000, AT_32_MHZ = 0x14000000 };
#define DMA_START_TIME US(1)

typedef struct {
  Event sent;
  unsigned peripheral;
  uint32_t next, left;
} Spi;
static void byte_sent(Event *event);
static Spi buses[] = {{{.fire = byte_sent}, SPIM0, 0, 0}, {{.fire = byte_sent}, SPIM3, 0, 0}};

static Time byte_time(unsigned peripheral) {
  uint32_t setting = REG(peripheral, FREQUENCY) ?: 0x04000000;
  if (peripheral == SPIM3 && setting == AT_32_MHZ) return US(0.25);
  if (peripheral == SPIM3 && setting == AT_16_MHZ) return US(0.5);
  return US(1) * (0x80000000u / setting);
}

static void end_transfer(unsigned peripheral) {
  REG(peripheral, TXD_AMOUNT) = REG(peripheral, TXD_MAXCNT);
  REG(peripheral, ENDRX) = REG(peripheral, ENDTX) = 1;
  raise_event(peripheral, END);
}

static void byte_sent(Event *event) {
  Spi *spi = (Spi *)event;
  unsigned peripheral = spi->peripheral, config = REG(peripheral, CONFIG);
  bool by_dma = REG(peripheral, ENABLE) == BY_DMA;
  bool routed = REG(peripheral, PSEL_SCK) == PIN_SCK && REG(peripheral, PSEL_MOSI) == PIN_MOSI &&
                (config == MODE_0 || config == MODE_3);
  uint8_t byte = by_dma ? *(uint8_t *)ram_at(spi->next++, 1) : REG(peripheral, TXD);
  report_spi_byte(routed);
  if (routed) shield_receive(byte, event->at - byte_time(peripheral), byte_time(peripheral));
  if (!by_dma)
    raise_event(peripheral, READY);
  else if (--spi->left)
    event_set(event, event->at + byte_time(peripheral));
  else
    end_transfer(peripheral);
}

static void spi_write(uint32_t address, uint32_t value, uint32_t old) {
  unsigned peripheral = address / 0x1000, offset = address % 0x1000;
  Spi *spi = &buses[peripheral == SPIM3];
  if (offset == TXD && REG(peripheral, ENABLE) == BY_BYTES)
    event_set(&spi->sent, now + byte_time(peripheral));
  if (offset == STOP || !REG(peripheral, ENABLE)) event_cancel(&spi->sent);
  if (offset == STOP) raise_event(peripheral, STOPPED_EVENT);
  if (offset != START || REG(peripheral, ENABLE) != BY_DMA) return;
  if (spi->sent.armed) fault("SPI was started while it was still sending");
  spi->next = REG(peripheral, TXD_PTR);
  spi->left = REG(peripheral, TXD_MAXCNT) & 0xffff;
  raise_event(peripheral, STARTED);
  if (spi->left)
    event_set(&spi->sent, now + DMA_START_TIME + byte_time(peripheral));
  else
    end_transfer(peripheral);
}

static void spi_reset(void) {
  for (unsigned i = 0; i < COUNT(buses); i++) event_cancel(&buses[i].sent);
}

const Device spi_device = {spi_reset, NULL, spi_write};
