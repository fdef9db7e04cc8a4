// USART1. The link behaves like the USB console it stands in for:
// it is fast whatever the baud rate, and input waits (even waking stop mode) rather than get lost.
#include "emulator.h"

#define USART_SR 0x40011000u
#define USART_DR 0x40011004u
#define USART_CR1 0x4001100cu
enum { RXNE = BIT(5), TC = BIT(6), TXE = BIT(7), ENABLE = BIT(13) }; // CR1 enables flags by the same bits
enum { USART_IRQ = 37, XON = 17, XOFF = 19 };
#define BYTE_TIME US(20)

static uint8_t received;
static bool opened;    // the firmware has first tried to transmit, so its console is on this port
static bool held_back; // by XOFF
static bool received_while_awake;

static void update_interrupt(void) {
  nvic_set_line(USART_IRQ, REG(USART_SR) & REG(USART_CR1) & (RXNE | TXE));
}

static bool can_receive(void) {
  return console_input_pending() && opened && !held_back && (REG(USART_CR1) & ENABLE) &&
         !(REG(USART_SR) & RXNE);
}

static void byte_arrived(Event *event) {
  if (!can_receive()) return;
  received = console_take();
  REG(USART_SR) |= RXNE;
  update_interrupt();
  report_activity();
}
static Event arrival = {.fire = byte_arrived};

void board_console_input(void) {
  if (!arrival.armed && can_receive()) event_set(&arrival, now + BYTE_TIME);
}

// The firmware can enter stop mode without having looked at the last bytes, so it is woken once more.
void usart_cpu_idle(bool stop_mode) {
  if (stop_mode && received_while_awake) {
    nvic_set_line(USART_IRQ, true);
    update_interrupt();
  }
  received_while_awake = false;
  held_back = false; // an idle firmware has room, whether or not it has said XON
  board_console_input();
}

static void byte_left(Event *event) {
  REG(USART_SR) |= TXE | TC;
  update_interrupt();
}
static Event departure = {.fire = byte_left};

static uint32_t usart_read(uint32_t address) {
  if (address != USART_DR) return REG(address);
  received_while_awake = true;
  REG(USART_SR) &= ~RXNE;
  update_interrupt();
  board_console_input();
  return received;
}

static void usart_write(uint32_t address, uint32_t value, uint32_t old) {
  if (address == USART_SR) REG(USART_SR) = old; // only reading DR clears RXNE, so no byte is dropped
  if (address == USART_CR1 && (value & TXE)) opened = true;
  if (address == USART_DR) {
    uint8_t byte = value;
    if (byte == XON || byte == XOFF)
      held_back = byte == XOFF;
    else
      console_print(byte);
    REG(USART_SR) &= ~(TXE | TC);
    event_set(&departure, now + BYTE_TIME);
    report_activity();
  }
  update_interrupt();
  board_console_input();
}

static void usart_reset(void) {
  REG(USART_SR) = TXE | TC;
  opened = held_back = false;
}

const Device usart_device = {usart_reset, usart_read, usart_write};
