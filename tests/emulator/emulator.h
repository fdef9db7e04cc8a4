// What the parts of the core offer, one section per source file, and what a board's folder must supply.
#ifndef EMULATOR_H
#define EMULATOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define BIT(n) (1u << (n))
#define COUNT(array) (sizeof(array) / sizeof *(array))

// Both chips have these, and show their flash at address 0.
#define FLASH_SIZE 0x80000u
#define RAM_BASE 0x20000000u
#define PERIPHERAL_BASE 0x40000000u

// clock.c: virtual time, counted in CPU cycles since power-on
typedef uint64_t Time;
#define NEVER UINT64_MAX
#define MS(n) ((Time)((n) * (CPU_HZ / 1000.0) + 0.5))
#define US(n) MS((n) / 1000.0)
#define TO_MS(time) ((double)(time) / (CPU_HZ / 1000))
typedef struct Event {
  void (*fire)(struct Event *);
  bool core_clocked; // stands still in stop mode
  bool armed, listed;
  Time at;
  struct Event *next;
} Event;
extern Time now, next_event_at;
void event_set(Event *event, Time at);
void event_cancel(Event *event);
void clock_run_due_events(void);
void clock_skip_to_next_event(void);
void clock_stall(Time duration);
void clock_stop_core(bool stop);

// A peripheral. Its registers are plain words, and write() runs after the word is stored.
typedef struct {
  void (*reset)(void);
  uint32_t (*read)(uint32_t address);
  void (*write)(uint32_t address, uint32_t value, uint32_t old);
} Device;

// Addresses that code of ours answers for.
typedef struct {
  uint32_t base, size;
  uint32_t (*read)(uint32_t address, unsigned size);
  void (*write)(uint32_t address, unsigned size, uint32_t value);
} Region;

#include "board.h"

// The board's folder
extern const char board_usage[];
bool board_option(const char *name, const char *value); // false if it has no such option
int board_switch(const char *name);                     // -1 if it has no such switch
void board_set_switch(int number, bool closed);
uint32_t board_load_image(const char *path); // returns the address of the first vector table
void board_power_on(void);
void board_reset(void);
void board_sleep(void);
void board_store_to_flash(uint32_t offset, unsigned size, uint32_t value);
void board_console_input(void);
double board_backlight(void);
void board_report(FILE *out);

// main.c
typedef enum { RUNNING, END_DONE, END_TIME_LIMIT, END_POWER_CUT, END_SIGNAL, END_FAULT } Ending;
typedef struct {
  bool console, lists_windows;
  const char *port, *states_prefix;
  uint32_t seed, variables_address; // 0: not counted
  uint64_t cut_after_flash_ops;     // 0: never
} Options;
extern Options options;
extern Ending ending;
extern char fault_text[200];
void end_run(Ending why);
void fault(const char *format, ...) __attribute__((format(printf, 1, 2)));
_Noreturn void die(const char *format, ...) __attribute__((format(printf, 1, 2)));
double number_option(const char *name, const char *value, double low, double high);
unsigned choice_option(const char *name, const char *value, const char *const *choices);
uint32_t next_random(void);
void *grow(void *array, size_t count, size_t item_size);

// cpu.c
extern uint8_t ram[RAM_SIZE];
extern Time storage_first_read_at; // since the last reset
void cpu_create(void);
void cpu_map(const Region *region);
void cpu_answer_supervisor_calls(uint32_t (*answer)(unsigned number, const uint32_t *arguments));
void cpu_wait_for_event(void);
void cpu_sleep_until_interrupt(void);
void cpu_run(uint32_t vector_table);
void cpu_request_reset(const char *cause);
void cpu_forget_flash_code(uint32_t offset, uint32_t size);

// cycles.c
unsigned cycles_for_flash_block(uint32_t offset, uint32_t size);
unsigned cycles_for_ram_block(const uint8_t *code, uint32_t size);
unsigned cycles_for_flash_read(uint32_t address);
bool cycles_forget_flash(uint32_t offset, uint32_t size);
void cycles_cache_code(unsigned lines); // empties the cache too

// interrupts.c
extern int nvic_next_exception; // the one that should preempt now, or 0
extern const Region nvic_region;
void nvic_reset(uint32_t vector_table);
void nvic_set_line(int irq, bool level);
void nvic_set_priority(int irq, uint8_t priority);
unsigned nvic_next_priority(void);
uint32_t nvic_enter(void);
void nvic_return(void);
bool nvic_deep_sleep_selected(void);

// storage.c. The state is what outlasts a power cut: STATE_SIZE bytes from the start of Storage.
extern uint8_t flash[FLASH_SIZE + BYTES_AFTER_FLASH];
extern uint64_t flash_erases, flash_writes;
bool flash_cut_is_due(void);
void flash_finish_operation(Time duration);
const uint8_t *read_host_file(const char *path, size_t *size);
void storage_load(const char *path);
void storage_save(const char *path);
void storage_add_file(const char *name, const char *path);

// console.c
extern bool console_saw_uncaught;
void console_start(void);
void console_stop(void);
void console_type(const char *text, size_t length);
bool console_input_pending(void);
uint8_t console_take(void);
void console_print(char byte);
unsigned console_input_baud(void); // these two are 0 where the host follows the board
unsigned console_host_baud(void);

// panel.c
enum { MIRROR_Y = 0x80, MIRROR_X = 0x40, SWAP_XY = 0x20, BGR = 0x08 };
typedef struct {
  uint8_t wiring;        // the MADCTL that shows memory upright and in its true colours
  bool is_negative;      // until INVON
  bool needs_table;      // its table of colours starts as noise
  bool is_white_at_rest; // the backlight shines through while it is asleep or off
} Glass;
extern uint64_t panel_early_commands;
extern bool panel_showed_noise;
extern Time panel_lit_at;
void panel_power_on(Glass fitted);
void panel_hardware_reset(void);
void panel_receive(uint8_t byte, bool is_data);
void panel_end_command(void);
bool panel_visible(void);
void panel_check_light(void);
bool panel_save_png(const char *path);

// script.c
void script_load(const char *path);
void script_start(bool end_run_after);
int script_unfinished_line(void);
void end_run_when_settled(void);

// variables.c
void variables_start(void);
unsigned variables_in_use(void);
unsigned variables_take_peak(void);

// report.c
typedef enum { BUSY, SLEEPING, STOPPED } CpuState;
void report_cpu_state(CpuState state);
void report_activity(void);
void report_spi_byte(bool reaches_panel);
void report_window(void);
void report_pixel(unsigned x, unsigned y);
void report_mark(const char *name);
void report_press(const char *name, int pin);
void report_release(int pin);
void report_tone(double hz);
void report_reset(void);
bool report_settled(void);
void report_print_ms(FILE *out, const char *key, Time time, const char *after);
bool report_save(const char *path);

#endif
