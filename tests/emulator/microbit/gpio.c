// The two GPIO ports.
#include "emulator.h"

#define GPIO_BASE 0x50000000u
enum { OUT = 0x504, OUTSET = 0x508, OUTCLR = 0x50c, IN = 0x510, DIR = 0x514, DIRSET = 0x518, DIRCLR = 0x51c };
enum { PIN_CNF = 0x700, PIN_CNF_END = 0x780, PORT_1 = 0x300 };
enum { OUTPUT = BIT(0), DISCONNECTED = BIT(1), PULL = 3 << 2, PULL_UP = 3 << 2 };

static uint32_t outputs[2], configs[64];
static bool nfc_pins_are_free; // the UICR counts as it was at the last reset

static bool belongs_to_nfc(int pin) {
  return !nfc_pins_are_free && (pin == PIN_BUTTON_LATCH || pin == PIN_DC);
}

bool gpio_is_output(int pin) { return (configs[pin] & OUTPUT) && !belongs_to_nfc(pin); }
bool gpio_drives_high(int pin) { return gpio_is_output(pin) && (outputs[pin / 32] & BIT(pin % 32)); }
bool gpio_is_pulled_up(int pin) { return (configs[pin] & PULL) == PULL_UP; }

// A floating pin with no pull reads as noise.
static bool read_pin(int pin) {
  if ((configs[pin] & DISCONNECTED) || belongs_to_nfc(pin)) return false;
  if (gpio_is_output(pin)) return gpio_drives_high(pin);
  Level level = shield_level(pin);
  if (level != FLOATING) return level;
  return configs[pin] & PULL ? gpio_is_pulled_up(pin) : now * 2654435761u >> 20 & 1;
}

static void pins_changed(void) {
  shield_pins_changed();
  leds_pins_changed();
}

// Espruino looks for port 1's settings past the end of port 0's. The silicon may ignore that, or alias it.
static uint32_t true_offset(uint32_t address) {
  uint32_t offset = address - GPIO_BASE;
  bool is_stray = offset - PIN_CNF_END < 4 * (PIN_COUNT - 32);
  return is_stray && variant.port_1_is_aliased ? offset - PIN_CNF_END + PIN_CNF + PORT_1 : offset;
}

static uint32_t gpio_read(uint32_t address, unsigned size) {
  unsigned port = true_offset(address) >= OUT + PORT_1, offset = true_offset(address) - port * PORT_1;
  uint32_t bits = 0;
  if (offset >= PIN_CNF && offset < PIN_CNF_END) return configs[port * 32 + (offset - PIN_CNF) / 4];
  if (offset >= OUT && offset < IN) return outputs[port];
  if (offset < IN || offset > DIRCLR) return 0;
  for (int pin = port * 32; pin < (port ? PIN_COUNT : 32); pin++)
    if (offset == IN ? read_pin(pin) : configs[pin] & OUTPUT) bits |= BIT(pin % 32);
  return bits;
}

static void gpio_write(uint32_t address, unsigned size, uint32_t value) {
  unsigned port = true_offset(address) >= OUT + PORT_1, offset = true_offset(address) - port * PORT_1;
  if (offset >= PIN_CNF && offset < PIN_CNF_END) configs[port * 32 + (offset - PIN_CNF) / 4] = value;
  if (offset == OUT) outputs[port] = value;
  if (offset == OUTSET) outputs[port] |= value;
  if (offset == OUTCLR) outputs[port] &= ~value;
  for (int bit = 0; offset >= DIR && offset <= DIRCLR && bit < 32; bit++) {
    uint32_t *config = &configs[port * 32 + bit];
    if (value & BIT(bit) || offset == DIR) *config &= ~OUTPUT;
    if (value & BIT(bit) && offset != DIRCLR) *config |= OUTPUT;
  }
  pins_changed();
}

void gpio_reset(void) {
  for (unsigned pin = 0; pin < COUNT(configs); pin++) configs[pin] = DISCONNECTED;
  outputs[0] = outputs[1] = 0;
  nfc_pins_are_free = flash_nfc_pins_are_free();
  pins_changed();
}

const Region gpio_region = {GPIO_BASE, 0x1000, gpio_read, gpio_write};
