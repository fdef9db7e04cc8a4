// The flash's bytes, the count of operations on it, and its filling from the host's files.
#include "emulator.h"
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

// A Storage file is this header and its data, padded to 4 bytes. A zeroed name marks it deleted.
typedef struct {
  uint32_t size_and_flags;
  char name[28];
} Header;

_Alignas(4096) uint8_t flash[FLASH_SIZE + BYTES_AFTER_FLASH];
uint64_t flash_erases, flash_writes;

static uint8_t *const storage = flash + STORAGE_OFFSET;
static uint8_t buffer[4 * FLASH_SIZE]; // room for all of flash as Intel hex

// These two are for an operation that has been counted.
bool flash_cut_is_due(void) { return flash_erases + flash_writes == options.cut_after_flash_ops; }

void flash_finish_operation(Time duration) {
  if (options.states_prefix) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%" PRIu64, options.states_prefix, flash_erases + flash_writes);
    storage_save(path);
  }
  clock_stall(duration);
  if (flash_cut_is_due()) end_run(END_POWER_CUT);
}

static size_t read_into_buffer(const char *path) {
  FILE *file = fopen(path, "rb");
  size_t size = file ? fread(buffer, 1, sizeof buffer, file) : 0;
  if (!file || ferror(file)) die("%s: %s", path, strerror(errno));
  fclose(file);
  return size;
}

// The bytes last until the next file is read.
const uint8_t *read_host_file(const char *path, size_t *size) {
  *size = read_into_buffer(path);
  return buffer;
}

void storage_load(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file && errno == ENOENT) return; // a new board
  if (file) fclose(file);
  size_t size = read_into_buffer(path);
  if (size && size != STATE_SIZE) die("%s is not a %u-byte state", path, STATE_SIZE);
  memcpy(storage, buffer, size);
}

void storage_save(const char *path) {
  FILE *file = fopen(path, "wb");
  if (!file || fwrite(storage, STATE_SIZE, 1, file) != 1 || fclose(file))
    die("%s: %s", path, strerror(errno));
}

static uint32_t footprint(uint32_t data_size) {
  return sizeof(Header) + ((data_size & 0xffffff) + 3) / 4 * 4;
}

static Header *header_at(uint32_t offset) {
  if (offset + sizeof(Header) > STORAGE_SIZE) return NULL;
  Header *header = (Header *)(storage + offset);
  return offset + footprint(header->size_and_flags) <= STORAGE_SIZE ? header : NULL;
}

// Moves the live files to the front, erases the rest and returns where the free space starts.
static uint32_t compact(void) {
  uint32_t from = 0, to = 0;
  for (Header *header; (header = header_at(from));) {
    uint32_t size = footprint(header->size_and_flags);
    if (header->name[0]) {
      memmove(storage + to, header, size);
      to += size;
    }
    from += size;
  }
  memset(storage + to, 0xff, STORAGE_SIZE - to);
  return to;
}

static bool is_free(uint32_t offset, uint32_t size) {
  if (offset + size > STORAGE_SIZE) return false;
  while (size && storage[offset + size - 1] == 0xff) size--;
  return !size;
}

// Appends a file, replacing one of the same name unless that already has the same content.
void storage_add_file(const char *name, const char *path) {
  Header added = {.size_and_flags = read_into_buffer(path)};
  uint32_t size = added.size_and_flags, end = 0;
  if (!*name || strlen(name) > sizeof added.name) die("a Storage name has 1 to 28 characters: '%s'", name);
  if (!size) die("%s is empty, and Storage cannot hold an empty file", path);
  memcpy(added.name, name, strlen(name));
  for (Header *header; (header = header_at(end)); end += footprint(header->size_and_flags)) {
    if (memcmp(header->name, added.name, sizeof added.name)) continue;
    if (header->size_and_flags == size && !memcmp(header + 1, buffer, size)) return;
    memset(header->name, 0, 4);
  }
  if (!is_free(end, footprint(size))) end = compact();
  if (!is_free(end, footprint(size)))
    die("%s does not fit: %u bytes of Storage are left", path, STORAGE_SIZE - end);
  memcpy(storage + end, &added, sizeof added);
  memcpy(storage + end + sizeof added, buffer, size);
}
