// The flash controller. Code runs from flash, so an erase or write stalls the CPU and its interrupts.
#include "emulator.h"
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FLASH_KEYR 0x40023c04u
#define FLASH_SR 0x40023c0cu
#define FLASH_CR 0x40023c10u
#define KEY1 0x45670123u
#define KEY2 0xcdef89abu
#define LOCK BIT(31)
enum { PROGRAM = BIT(0), SECTOR_ERASE = BIT(1), START = BIT(16) };

// Typical datasheet times, 32 bits at a time. The datasheet's worst case for an erase is double.
#define PROGRAM_TIME US(16)
static const struct {
  uint32_t offset, size, erase_ms;
} sectors[] = {{0x00000, 0x04000, 250},  {0x04000, 0x04000, 250}, {0x08000, 0x04000, 250},
               {0x0c000, 0x04000, 250},  {0x10000, 0x10000, 550}, {0x20000, 0x20000, 1000},
               {0x40000, 0x20000, 1000}, {0x60000, 0x20000, 1000}};

bool spare_is_dead;
static const char *spare_path;

static void save_spare_as(const char *path) {
  FILE *file = fopen(path, "wb");
  if (!file || fwrite(flash + SPARE_OFFSET, SPARE_SIZE, 1, file) != 1 || fclose(file)) perror(path);
}

static void save_spare(void) { save_spare_as(spare_path); }

// The file has the last word, also over an image that runs into the page: erasing that part must show.
void spare_keep_in(const char *path) {
  size_t size = 0;
  const uint8_t *kept = access(path, F_OK) ? NULL : read_host_file(path, &size);
  if (size && size != SPARE_SIZE) die("%s is not a %u-byte page", path, SPARE_SIZE);
  if (size) memcpy(flash + SPARE_OFFSET, kept, size);
  spare_path = path;
  atexit(save_spare);
}

static void finish_operation(Time duration) {
  if (options.states_prefix) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%" PRIu64 ".spare", options.states_prefix, flash_erases + flash_writes);
    save_spare_as(path);
  }
  flash_finish_operation(duration);
}

static bool takes_changes(uint32_t offset) { return offset < SPARE_OFFSET || !spare_is_dead; }

void board_store_to_flash(uint32_t offset, unsigned size, uint32_t value) {
  if (ending || !(REG(FLASH_CR) & PROGRAM) || size > 4 || offset + size > FLASH_SIZE) return;
  for (unsigned i = 0; i < size && takes_changes(offset); i++)
    flash[offset + i] &= value >> 8 * i; // can only clear bits
  flash_writes++;
  finish_operation(PROGRAM_TIME);
}

static void erase_sector(unsigned sector) {
  if (ending || sector >= COUNT(sectors)) return;
  if (takes_changes(sectors[sector].offset))
    memset(flash + sectors[sector].offset, 0xff, sectors[sector].size);
  cpu_forget_flash_code(sectors[sector].offset, sectors[sector].size);
  flash_erases++;
  finish_operation(MS(sectors[sector].erase_ms));
}

static void flash_write(uint32_t address, uint32_t value, uint32_t old) {
  if (address == FLASH_KEYR && old == KEY1 && value == KEY2) REG(FLASH_CR) &= ~LOCK;
  if (address == FLASH_SR) REG(FLASH_SR) = 0;
  if (address != FLASH_CR) return;
  REG(FLASH_CR) = old & LOCK ? old : value & ~START;
  if (!(old & LOCK) && (value & START) && (value & SECTOR_ERASE)) erase_sector(value >> 3 & 15);
}

static void flash_reset(void) { REG(FLASH_CR) = LOCK; }

const Device flash_device = {flash_reset, NULL, flash_write};
