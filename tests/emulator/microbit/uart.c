// The UART behind the micro:bit's USB chip. There is no flow control: input comes at the baud rate, and is
// lost if the receiver is off or its six places are full. A host at another rate gives and gets rubbish.
// On batteries that chip sleeps and lets go of the line, which is then noise unless it is pulled up.
#include "emulator.h"
#include <math.h>
#include <string.h>

enum { STARTRX = 0x000, STOPRX = 0x004, RXDRDY = 0x108, TXDRDY = 0x11c, ERROR = 0x124, RXTO = 0x144 };
enum { ERRORSRC = 0x480, PSELTXD = 0x50c, PSELRXD = 0x514, RXD = 0x518, TXD = 0x51c, BAUDRATE = 0x524 };
enum { OVERRUN = 1, FRAMING = 4, BITS_A_BYTE = 10 };

uint64_t uart_lost_bytes, uart_noise_bytes;

static uint8_t received[6];
static unsigned received_count;
static bool is_receiving;

static double own_baud(void) { return REG(UART, BAUDRATE) ? REG(UART, BAUDRATE) * (16e6 / 0x1p32) : 9600; }
static bool agrees_with(unsigned baud) { return !baud || fabs(baud / own_baud() - 1) < 0.02; }
static Time byte_time(double baud) { return BITS_A_BYTE * (double)CPU_HZ / baud; }

static void signal_error(uint32_t source) {
  REG(UART, ERRORSRC) |= source;
  raise_event(UART, ERROR);
}

static void receive(uint8_t byte) {
  if (!is_receiving || !REG(UART, ENABLE) || REG(UART, PSELRXD) != PIN_UART_RX) {
    uart_lost_bytes++;
  } else if (received_count == sizeof received) {
    uart_lost_bytes++;
    signal_error(OVERRUN);
  } else {
    received[received_count++] = byte;
    if (received_count == 1) raise_event(UART, RXDRDY);
  }
}

static void byte_arrived(Event *event) {
  uint8_t byte = console_take();
  if (agrees_with(console_input_baud())) {
    receive(byte);
  } else {
    receive(next_random() >> 24);
    signal_error(FRAMING);
  }
  report_activity();
  if (console_input_pending())
    event_set(event, event->at + byte_time(fmax(console_input_baud(), own_baud())));
}
static Event arrival = {.fire = byte_arrived};

static void listen_to_noise(Event *event) {
  if (is_receiving && REG(UART, ENABLE) && !gpio_is_pulled_up(PIN_UART_RX)) {
    uart_noise_bytes++;
    receive(next_random() >> 24);
    if (next_random() >> 31) signal_error(FRAMING);
  }
  event_set(event, event->at + byte_time(own_baud()));
}
static Event noise = {.fire = listen_to_noise};

void board_console_input(void) {
  if (variant.is_on_batteries) die("on batteries there is no console to type at");
  if (!arrival.armed) event_set(&arrival, now + byte_time(own_baud()));
}

static void byte_left(Event *event) {
  if (REG(UART, PSELTXD) == PIN_UART_TX)
    console_print(agrees_with(console_host_baud()) ? REG(UART, TXD) : next_random() >> 24);
  raise_event(UART, TXDRDY);
  report_activity();
}
static Event departure = {.fire = byte_left};

static uint32_t uart_read(uint32_t address) {
  if (address % 0x1000 != RXD) return REG(UART, address % 0x1000);
  uint8_t byte = received[0];
  if (received_count) memmove(received, received + 1, --received_count);
  if (received_count) raise_event(UART, RXDRDY);
  return byte;
}

static void uart_write(uint32_t address, uint32_t value, uint32_t old) {
  switch (address % 0x1000) {
    case STARTRX: is_receiving = true; break;
    case STOPRX:
      is_receiving = false;
      raise_event(UART, RXTO);
      break;
    case ERRORSRC: REG(UART, ERRORSRC) = old & ~value; break;
    case TXD: event_set(&departure, now + byte_time(own_baud())); break;
    case ENABLE:
      if (value) break;
      received_count = 0;
      event_cancel(&departure);
      break;
  }
}

static void uart_reset(void) {
  if (variant.is_on_batteries) event_set(&noise, now);
  is_receiving = false;
  received_count = 0;
  event_cancel(&departure);
}

const Device uart_device = {uart_reset, uart_read, uart_write};
