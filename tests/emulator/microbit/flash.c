// The flash, its controller (NVMC) and the chip's two pages of settings (FICR and UICR).
// An erase or write stalls the CPU and its interrupts.
#include "emulator.h"
#include <string.h>

#define FICR_BASE 0x10000000u
#define ERASE_TIME MS(87.5)
#define WRITE_TIME US(42.5)
enum { READY = 0x400, CONFIG = 0x504, ERASEPAGE = 0x508, ICACHECNF = 0x540, MAY_WRITE = 1, MAY_ERASE = 2 };
enum { CODEPAGESIZE = 0x010, CODESIZE = 0x014, DEVICEID = 0x060, DEVICEADDR = 0x0a4, NFCPINS = 0x20c };

static uint8_t *const uicr = flash + FLASH_SIZE;

// For each word from Storage on: blank like the word itself, until it is written.
enum { UNWRITTEN = 0xff, MOST_WRITES = 2 };
static uint8_t *write_count(uint32_t address) { return uicr + PAGE_SIZE + (address - STORAGE_OFFSET) / 4; }

static bool may_change(uint32_t address) {
  if (address < STORAGE_OFFSET || address >= FLASH_SIZE || address % 4)
    fault("Flash was changed at 0x%x, which is Espruino's own or no word", address);
  return !ending;
}

// The bits that an operation leaves as they were: none, unless the power is cut in the midst of it.
static uint8_t missed_bits(void) { return variant.cuts_tear && flash_cut_is_due() ? next_random() >> 24 : 0; }

void flash_erase_page(uint32_t address) {
  if (!may_change(address)) return;
  flash_erases++;
  for (uint32_t i = 0; i < PAGE_SIZE; i++) flash[address + i] |= ~missed_bits();
  memset(write_count(address), UNWRITTEN, PAGE_SIZE / 4);
  cpu_forget_flash_code(address, PAGE_SIZE);
  flash_finish_operation(ERASE_TIME);
}

static void clear_bits(uint8_t *word, uint32_t value) {
  flash_writes++;
  for (unsigned i = 0; i < 4; i++) word[i] &= value >> 8 * i | missed_bits();
  flash_finish_operation(WRITE_TIME);
}

void flash_write_word(uint32_t address, uint32_t value) {
  if (!may_change(address)) return;
  uint8_t *count = write_count(address);
  if (*count == UNWRITTEN)
    *count = memcmp(flash + address, "\xff\xff\xff\xff", 4) != 0; // if it was preloaded
  if (++*count > MOST_WRITES)
    fault("The flash word at 0x%x was written a third time since its erase", address);
  clear_bits(flash + address, value);
}

static bool controller_allows(unsigned mode) {
  if (softdevice_enabled_at != NEVER) fault("The flash controller was used while the SoftDevice owns it");
  return REG(NVMC, CONFIG) == mode && !ending;
}

void board_store_to_flash(uint32_t offset, unsigned size, uint32_t value) {
  if (controller_allows(MAY_WRITE)) flash_write_word(offset, value);
}

static uint32_t nvmc_read(uint32_t address) { return address % 0x1000 == READY ? 1 : registers[address / 4]; }

// With its cache off, the chip still holds the line in hand.
static void nvmc_write(uint32_t address, uint32_t value, uint32_t old) {
  if (address % 0x1000 == ICACHECNF) cycles_cache_code(value & 1 ? CODE_LINES : 1);
  if (address % 0x1000 == CONFIG) controller_allows(value);
  if (address % 0x1000 == ERASEPAGE && controller_allows(MAY_ERASE))
    flash_erase_page(value & ~(PAGE_SIZE - 1));
}

static void nvmc_reset(void) { cycles_cache_code(1); }

const Device nvmc_device = {nvmc_reset, nvmc_read, nvmc_write};

bool flash_nfc_pins_are_free(void) { return !(uicr[NFCPINS] & 1); }

static uint32_t read_information(uint32_t address, unsigned size) {
  static const uint32_t ficr[PAGE_SIZE / 4] = {[CODEPAGESIZE / 4] = PAGE_SIZE,
                                               [CODESIZE / 4] = FLASH_SIZE / PAGE_SIZE,
                                               [DEVICEID / 4] = 0x12345678,
                                               [DEVICEADDR / 4] = 0x9abcdef0};
  uint32_t value = 0;
  memcpy(&value, (address < UICR_BASE ? (const uint8_t *)ficr : uicr) + address % PAGE_SIZE, size);
  return value;
}

static void write_information(uint32_t address, unsigned size, uint32_t value) {
  if (address >= UICR_BASE && controller_allows(MAY_WRITE))
    clear_bits(uicr + (address & (PAGE_SIZE - 4)), value);
}

const Region information_region = {FICR_BASE, 2 * PAGE_SIZE, read_information, write_information};
