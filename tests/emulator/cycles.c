// Cycle costs: Cortex-M4 instruction timings, plus the flash's two LRU caches.
#include "emulator.h"
#include <string.h>

enum { FLASH_WAIT_STATES = 2, LINE_BYTES = 16 };

// The code cache's slots form a ring, in which `newer` leads from the newest round to the oldest.
static struct Slot {
  uint32_t line;
  struct Slot *newer, *older;
} code_cache[CODE_LINES], *newest, *slot_of_line[FLASH_SIZE / LINE_BYTES];
static uint32_t data_cache[DATA_LINES]; // newest first

static struct { uint16_t size, cycles; } known_blocks[FLASH_SIZE / 2];

static bool is_narrow_load(unsigned op) {
  return (op & 0xf800) == 0x4800 || (op >= 0x5600 && op < 0x6000) ||
         (op >= 0x6000 && op < 0xa000 && (op & 0x800));
}

// The cost of straight-line Thumb code with no wait states.
static unsigned instruction_cycles(const uint8_t *code, uint32_t size) {
  unsigned total = 0;
  bool after_load = false;
  for (const uint8_t *end = code + size; code < end; code += 2) {
    unsigned op = code[0] | code[1] << 8, cycles = 1;
    bool load = false;
    if (op >= 0xe800) {
      code += 2;
      unsigned second = code[0] | code[1] << 8;
      if ((op & 0xfe40) == 0xe800)
        cycles += __builtin_popcount(second); // LDM, STM
      else if ((op & 0xfe40) == 0xe840)
        cycles = 3; // LDRD, STRD, TBB
      else if ((op & 0xfe10) == 0xf810)
        load = true;
      else if ((op & 0xffd0) == 0xfb90)
        cycles = 6; // SDIV, UDIV
    } else if (is_narrow_load(op))
      load = true;
    else if (op >= 0x5000 && op < 0x5600)
      cycles = 2; // indexed store
    else if ((op & 0xf600) == 0xb400)
      cycles += __builtin_popcount(op & 0x1ff); // PUSH, POP
    else if ((op & 0xf000) == 0xc000)
      cycles += __builtin_popcount(op & 0xff); // LDM, STM
    if (load && !after_load) cycles = 2;       // consecutive loads are pipelined
    after_load = load;
    total += cycles;
  }
  return total;
}

void cycles_cache_code(unsigned lines) {
  memset(slot_of_line, 0, sizeof slot_of_line);
  for (unsigned i = 0; i < lines; i++)
    code_cache[i] = (struct Slot){0, &code_cache[(i + 1) % lines], &code_cache[(i + lines - 1) % lines]};
  newest = code_cache;
}

static unsigned fetch_code_line(uint32_t line) {
  struct Slot *slot = slot_of_line[line];
  if (slot == newest) return 0;
  if (!slot) {
    newest = newest->newer;
    slot_of_line[newest->line] = NULL;
    slot_of_line[newest->line = line] = newest;
    return FLASH_WAIT_STATES;
  }
  slot->older->newer = slot->newer;
  slot->newer->older = slot->older;
  *slot = (struct Slot){line, newest->newer, newest};
  newest = slot->older->newer = slot->newer->older = slot;
  return 0;
}

unsigned cycles_for_flash_block(uint32_t offset, uint32_t size) {
  if (known_blocks[offset / 2].size != size) {
    known_blocks[offset / 2].size = size;
    known_blocks[offset / 2].cycles = instruction_cycles(flash + offset, size);
  }
  unsigned cycles = known_blocks[offset / 2].cycles;
  for (uint32_t line = offset / LINE_BYTES; line * LINE_BYTES < offset + size; line++)
    cycles += fetch_code_line(line);
  return cycles;
}

unsigned cycles_for_ram_block(const uint8_t *code, uint32_t size) { return instruction_cycles(code, size); }

unsigned cycles_for_flash_read(uint32_t address) {
  uint32_t line = address / LINE_BYTES, moving = line;
  for (unsigned i = 0; i < DATA_LINES; i++) {
    uint32_t held = data_cache[i];
    data_cache[i] = moving;
    if (held == line) return 0;
    moving = held;
  }
  return FLASH_WAIT_STATES;
}

// Returns whether any code had run from this part of flash.
bool cycles_forget_flash(uint32_t offset, uint32_t size) {
  bool had_code = false;
  for (uint32_t i = offset / 2; i < (offset + size) / 2; i++) {
    had_code |= known_blocks[i].size != 0;
    known_blocks[i].size = 0;
  }
  return had_code;
}
