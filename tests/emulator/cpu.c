// The Cortex-M4 under Unicorn: memory map, run loop, exception entry and return, sleep.
// Unicorn is only ever paused between basic blocks, so that is where interrupts arrive.
#include "emulator.h"
#include <string.h>
#include <unicorn/unicorn.h>

#define SYSTEM_ROM 0x1fff0000u
#define HANDLER_RETURN (SYSTEM_ROM + 0xff00) // stands in for EXC_RETURN
#define XPSR_IT_BITS 0x0600fc00u
enum { OP_WFI = 0xbf30, OP_BRANCH_TO_SELF = 0xe7fe };
enum { BRANCH_CYCLES = 2, ENTRY_CYCLES = 10, RETURN_CYCLES = 8, FRAME_BYTES = 32, MAX_NESTING = 17 };
enum { SUPERVISOR_CALL = 2, SUPERVISOR_CALL_CYCLES = 100 };

Time storage_first_read_at;

static uc_engine *uc;
_Alignas(4096) uint8_t ram[RAM_SIZE];
static uint32_t pc, previous_block, previous_block_end, bad_address;
static bool paused, waits_for_event, had_event;
static const char *reset_cause;
static uint32_t (*answer_supervisor_call)(unsigned number, const uint32_t *arguments);

// Interrupted code is saved here rather than on the guest's stack, which only gives up the room.
static struct {
  uc_context *context;
  uint32_t pc;
} interrupted[MAX_NESTING];
static int nesting;

static uint32_t get_register(int id) {
  uint32_t value = 0;
  uc_reg_read(uc, id, &value);
  return value;
}

static void set_register(int id, uint32_t value) { uc_reg_write(uc, id, &value); }

static uint32_t read_memory(uint32_t address, unsigned size) {
  uint32_t value = 0;
  uc_mem_read(uc, address, &value, size);
  return value;
}

static bool may_interrupt(void) {
  if (!nvic_next_exception || get_register(UC_ARM_REG_PRIMASK)) return false;
  uint32_t masked_from = get_register(UC_ARM_REG_BASEPRI);
  return !masked_from || nvic_next_priority() < masked_from;
}

static bool must_pause(uint32_t address) {
  bool wanted = ending || reset_cause || address == HANDLER_RETURN || may_interrupt();
  return wanted && !(get_register(UC_ARM_REG_XPSR) & XPSR_IT_BITS);
}

static void on_block(uc_engine *engine, uint64_t address, uint32_t size, void *unused) {
  if (now >= next_event_at) clock_run_due_events();
  if (must_pause(address)) {
    pc = address;
    paused = true;
    uc_emu_stop(engine);
    return;
  }
  uint32_t offset = address & ~FLASH_BASE;
  if (offset < FLASH_SIZE)
    now += cycles_for_flash_block(offset, size);
  else if (address - RAM_BASE < RAM_SIZE)
    now += cycles_for_ram_block(ram + (address - RAM_BASE), size);
  else
    now++;
  if (address != previous_block_end) now += BRANCH_CYCLES;
  previous_block = address;
  previous_block_end = address + size;
}

static void on_flash_read(uc_engine *engine, uc_mem_type type, uint64_t address, int size, int64_t value,
                          void *unused) {
  if (storage_first_read_at == NEVER && (address & ~FLASH_BASE) - STORAGE_OFFSET < STORAGE_SIZE)
    storage_first_read_at = now;
  now += cycles_for_flash_read(address);
}

// Flash is mapped read-only, so stores to it arrive here along with the real faults.
static bool on_refused_access(uc_engine *engine, uc_mem_type type, uint64_t address, int size, int64_t value,
                              void *unused) {
  uint32_t offset = address & ~FLASH_BASE;
  if (type == UC_MEM_WRITE_PROT && offset < FLASH_SIZE) {
    board_store_to_flash(offset, size, value);
    return true;
  }
  bad_address = address;
  return false;
}

static uint64_t read_region(uc_engine *engine, uint64_t offset, unsigned size, void *data) {
  const Region *region = data;
  return region->read(region->base + offset, size);
}

static void write_region(uc_engine *engine, uint64_t offset, unsigned size, uint64_t value, void *data) {
  const Region *region = data;
  if (region->write) region->write(region->base + offset, size, value);
}

static void crash(const char *what) {
  if (bad_address)
    fault("%s in the block at 0x%08x, address 0x%08x", what, previous_block, bad_address);
  else
    fault("%s in the block at 0x%08x", what, previous_block);
}

static void on_exception(uc_engine *engine, uint32_t number, void *unused) {
  if (number != SUPERVISOR_CALL || get_register(UC_ARM_REG_PRIMASK)) {
    crash("Hard fault");
  } else {
    uint32_t arguments[4];
    for (unsigned i = 0; i < COUNT(arguments); i++) arguments[i] = get_register(UC_ARM_REG_R0 + i);
    unsigned call = read_memory(get_register(UC_ARM_REG_PC) - 2, 1);
    set_register(UC_ARM_REG_R0, answer_supervisor_call(call, arguments));
    now += SUPERVISOR_CALL_CYCLES;
  }
  if (waits_for_event || ending) uc_emu_stop(engine);
}

// For a supervisor call: it returns at once if an interrupt has come since the last such wait.
void cpu_wait_for_event(void) {
  waits_for_event = !had_event;
  had_event = false;
}

// Unicorn 2.0 builds and frees a tree of locks at every store to RAM, though it has one thread and no use
// for them. These take the place of its own two functions.
void *page_collection_lock_arm(void *engine, uint64_t start, uint64_t end) { return NULL; }
void page_collection_unlock_arm(void *locks) {}

static void check(uc_err error) {
  if (error) die("Unicorn: %s", uc_strerror(error));
}

void cpu_map(const Region *region) {
  check(
      uc_mmio_map(uc, region->base, region->size, read_region, (void *)region, write_region, (void *)region));
}

void cpu_answer_supervisor_calls(uint32_t (*answer)(unsigned number, const uint32_t *arguments)) {
  uc_hook hook;
  answer_supervisor_call = answer;
  check(uc_hook_add(uc, &hook, UC_HOOK_INTR, on_exception, NULL, 1, 0));
}

// Flash is at address 0, and at FLASH_BASE if that is another.
#define FOR_EACH_FLASH_BASE(base) for (uint64_t base = 0; base <= FLASH_BASE; base += FLASH_BASE ?: 1)

void cpu_create(void) {
  uc_hook hook;
  check(uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &uc));
  check(uc_ctl_set_cpu_model(uc, UC_CPU_ARM_CORTEX_M4));
  FOR_EACH_FLASH_BASE(base) {
    check(uc_mem_map_ptr(uc, base, FLASH_SIZE, UC_PROT_ALL, flash));
    check(uc_mem_protect(uc, base, FLASH_SIZE, UC_PROT_READ | UC_PROT_EXEC));
    check(uc_hook_add(uc, &hook, UC_HOOK_MEM_READ, on_flash_read, NULL, base, base + FLASH_SIZE - 1));
  }
  check(uc_mem_map_ptr(uc, RAM_BASE, RAM_SIZE, UC_PROT_ALL, ram));
  check(uc_mem_map(uc, SYSTEM_ROM, 0x10000, UC_PROT_READ | UC_PROT_EXEC));
  check(uc_mem_write(uc, HANDLER_RETURN, &(uint16_t){OP_BRANCH_TO_SELF}, 2));
  cpu_map(&nvic_region);
  check(uc_hook_add(uc, &hook, UC_HOOK_BLOCK, on_block, NULL, 1, 0));
  check(uc_hook_add(uc, &hook, UC_HOOK_MEM_INVALID, on_refused_access, NULL, 1, 0));
  for (int i = 0; i < MAX_NESTING; i++) check(uc_context_alloc(uc, &interrupted[i].context));
}

static void reset(uint32_t vector_table) {
  reset_cause = NULL;
  nesting = 0;
  nvic_reset(vector_table);
  board_reset();
  storage_first_read_at = NEVER;
  set_register(UC_ARM_REG_BASEPRI, 0);
  set_register(UC_ARM_REG_PRIMASK, 0);
  set_register(UC_ARM_REG_SP, read_memory(vector_table, 4));
  pc = read_memory(vector_table + 4, 4);
}

static void enter_exception(void) {
  uc_context_save(uc, interrupted[nesting].context);
  interrupted[nesting++].pc = pc;
  set_register(UC_ARM_REG_SP, (get_register(UC_ARM_REG_SP) - FRAME_BYTES) & ~7u);
  set_register(UC_ARM_REG_LR, HANDLER_RETURN | 1);
  pc = read_memory(nvic_enter(), 4);
  now += ENTRY_CYCLES + FORWARDING_CYCLES;
  had_event = true;
}

static void return_from_exception(void) {
  uc_context_restore(uc, interrupted[--nesting].context);
  pc = interrupted[nesting].pc;
  nvic_return();
  now += RETURN_CYCLES;
}

void cpu_sleep_until_interrupt(void) {
  while (!nvic_next_exception && !reset_cause && !ending) clock_skip_to_next_event();
}

void cpu_run(uint32_t vector_table) {
  reset(vector_table);
  while (!ending) {
    paused = waits_for_event = false;
    uc_err error = uc_emu_start(uc, pc | 1, 0xfffffffe, 0, 0);
    if (error) {
      crash(uc_strerror(error));
    } else if (!paused) { // Unicorn returns by itself after a WFI
      pc = get_register(UC_ARM_REG_PC);
      if (waits_for_event || read_memory(pc - 2, 2) == OP_WFI)
        board_sleep();
      else
        crash("Unexpected halt");
    } else if (pc == HANDLER_RETURN && !ending) {
      if (nesting)
        return_from_exception();
      else
        crash("Exception return outside a handler");
    } else if (nvic_next_exception) {
      enter_exception();
    }
    if (reset_cause && !ending) {
      fprintf(stderr, "emulator: %s reset at %.1f ms\n", reset_cause, TO_MS(now));
      report_reset();
      reset(vector_table);
    }
  }
}

void cpu_request_reset(const char *cause) { reset_cause = cause; }

void cpu_forget_flash_code(uint32_t offset, uint32_t size) {
  if (!cycles_forget_flash(offset, size)) return;
  FOR_EACH_FLASH_BASE(base)
  uc_ctl_remove_cache(uc, base + offset, base + offset + size);
}
