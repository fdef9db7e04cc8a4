// Takes the measurements and writes them as JSON.
#include "emulator.h"
#include <inttypes.h>

enum { MAZE_ROWS = 272, MAZE_PIXELS = 240 * MAZE_ROWS, LAST_X = 239, LAST_Y = 319 };
#define SETTLE_TIME MS(50)
#define TONE_SETUP_TIME US(200) // register writes this close together make one change of tone

typedef struct {
  const char *name;
  int pin;
  bool held, overlapped;
  Time at, first_pixel, cursor_moved, sum_drawn, painted, last_pixel, busy;
  uint64_t spi_bytes, pixels, maze_pixels;
} Press;
typedef struct {
  Time at;
  double hz;
} Tone;
typedef struct {
  const char *name;
  Time at, busy, stopped;
  unsigned variables, peak_variables;
} Mark;
typedef struct {
  Time ended;
  unsigned x, y, last_x, last_y;
} Window;

static CpuState state = BUSY;
static Time state_since, time_in[3], longest_busy, longest_busy_at, last_activity;
static Time first_pixel = NEVER, first_panel_byte = NEVER;
static uint64_t spi_bytes, resets;
static Press *presses, *open_press; // the open press is credited with what happens now
static Tone *tones;
static Mark *marks;
static Window *windows;
static bool window_is_new;
static size_t window_count, press_count, tone_count, mark_count;

static bool working(void) { return state == BUSY && now - state_since > HOUSEKEEPING_TIME; }

static void credit_busy_time(void) {
  if (!open_press || state != BUSY) return;
  open_press->busy += now - (state_since > open_press->at ? state_since : open_press->at);
}

void report_cpu_state(CpuState new_state) {
  Time length = now - state_since;
  if (working()) report_activity();
  if (state == BUSY && length > longest_busy) {
    longest_busy = length;
    longest_busy_at = state_since;
  }
  credit_busy_time();
  time_in[state] += length;
  state = new_state;
  state_since = now;
}

void report_activity(void) { last_activity = now; }
void report_reset(void) { resets++; }

bool report_settled(void) {
  return state != BUSY && !console_input_pending() && now - last_activity >= SETTLE_TIME;
}

void report_spi_byte(bool reaches_panel) {
  if (reaches_panel && first_panel_byte == NEVER) first_panel_byte = now;
  spi_bytes++;
  if (open_press) open_press->spi_bytes++;
  report_activity();
}

// On the Pico's panel, the game draws a move as two tiles and then its sum, and a whole screen as the maze
// and then the clock. Its blinking cursor and its clock draw at any time, so the last pixel alone would say
// little.
static void note_game_drawing(Press *press, unsigned x, unsigned y) {
  enum { TWO_TILES = 2 * 20 * 17, SUM_LAST_X = 175 };
  Time delay = now - press->at;
  if (y < MAZE_ROWS) {
    press->maze_pixels++;
    if (press->sum_drawn == NEVER && press->maze_pixels >= TWO_TILES) press->cursor_moved = delay;
  }
  if (y != LAST_Y) return;
  if (x == SUM_LAST_X && press->cursor_moved != NEVER && press->sum_drawn == NEVER) press->sum_drawn = delay;
  if (x == LAST_X && press->maze_pixels >= MAZE_PIXELS && press->painted == NEVER) press->painted = delay;
}

void report_window(void) { window_is_new = true; }

static void note_window(unsigned x, unsigned y) {
  if (window_is_new || !window_count) {
    windows = grow(windows, ++window_count, sizeof *windows);
    windows[window_count - 1] = (Window){.x = x, .y = y};
    window_is_new = false;
  }
  Window *window = &windows[window_count - 1];
  *window = (Window){now, window->x, window->y, x, y};
}

void report_pixel(unsigned x, unsigned y) {
  if (options.lists_windows) note_window(x, y);
  if (first_pixel == NEVER) first_pixel = now;
  if (!open_press) return;
  if (!open_press->pixels++) open_press->first_pixel = now - open_press->at;
  open_press->last_pixel = now - open_press->at;
  if (PANEL_ROWS == LAST_Y + 1) note_game_drawing(open_press, x, y);
}

static Time time_so_far(CpuState wanted) {
  return time_in[wanted] + (state == wanted ? now - state_since : 0);
}

void report_mark(const char *name) {
  marks = grow(marks, ++mark_count, sizeof *marks);
  marks[mark_count - 1] =
      (Mark){name, now, time_so_far(BUSY), time_so_far(STOPPED), variables_in_use(), variables_take_peak()};
}

// A burst ends on settling. One with no pixels yet stays open until its switch is released.
static void check_burst(Event *event) {
  if (report_settled() && (open_press->pixels || !open_press->held))
    open_press = NULL;
  else
    event_set(event, now + MS(1));
}
static Event burst_check = {.fire = check_burst};

void report_press(const char *name, int pin) {
  bool overlapped = working();
  if (open_press) {
    credit_busy_time();
    open_press->overlapped |= overlapped;
  }
  presses = grow(presses, ++press_count, sizeof *presses);
  open_press = &presses[press_count - 1];
  *open_press = (Press){.name = name,
                        .pin = pin,
                        .held = true,
                        .overlapped = overlapped,
                        .at = now,
                        .first_pixel = NEVER,
                        .cursor_moved = NEVER,
                        .sum_drawn = NEVER,
                        .painted = NEVER,
                        .last_pixel = NEVER};
  report_activity();
  event_set(&burst_check, now + MS(1));
}

void report_release(int pin) {
  if (open_press && open_press->pin == pin) open_press->held = false;
  report_activity();
}

static double current_tone(void) { return tone_count ? tones[tone_count - 1].hz : 0; }

void report_tone(double hz) {
  if (hz == current_tone()) return;
  if (tone_count && now - tones[tone_count - 1].at < TONE_SETUP_TIME) tone_count--;
  if (hz == current_tone()) return;
  tones = grow(tones, ++tone_count, sizeof *tones);
  tones[tone_count - 1] = (Tone){now, hz};
}

void report_print_ms(FILE *out, const char *key, Time time, const char *after) {
  if (time == NEVER)
    fprintf(out, "\"%s\": null,%s", key, after);
  else
    fprintf(out, "\"%s\": %.3f,%s", key, TO_MS(time), after);
}

static void print_presses(FILE *out) {
  fprintf(out, "\"presses\": [");
  for (const Press *press = presses; press < presses + press_count; press++) {
    fprintf(out, "%s\n    {\"switch\": \"%s\", ", press == presses ? "" : ",", press->name);
    report_print_ms(out, "at_ms", press->at, " ");
    report_print_ms(out, "first_pixel_ms", press->first_pixel, " ");
    report_print_ms(out, "cursor_moved_ms", press->cursor_moved, " ");
    report_print_ms(out, "sum_drawn_ms", press->sum_drawn, " ");
    report_print_ms(out, "painted_ms", press->painted, " ");
    report_print_ms(out, "last_pixel_ms", press->last_pixel, " ");
    report_print_ms(out, "busy_ms", press->busy, " ");
    fprintf(out, "\"spi_bytes\": %" PRIu64 ", \"pixels\": %" PRIu64 ", \"overlapped\": %s}", press->spi_bytes,
            press->pixels, press->overlapped ? "true" : "false");
  }
  fprintf(out, "],\n  ");
}

static void print_marks(FILE *out) {
  fprintf(out, "\"marks\": [");
  for (const Mark *mark = marks; mark < marks + mark_count; mark++) {
    fprintf(out, "%s\n    {\"name\": \"%s\", ", mark == marks ? "" : ",", mark->name);
    report_print_ms(out, "at_ms", mark->at, " ");
    report_print_ms(out, "busy_ms", mark->busy, " ");
    report_print_ms(out, "stop_ms", mark->stopped, " ");
    fprintf(out, "\"variables\": %u, \"peak_variables\": %u}", mark->variables, mark->peak_variables);
  }
  fprintf(out, "],\n  ");
}

static void print_windows(FILE *out) {
  fprintf(out, "\"windows\": [");
  for (const Window *window = windows; window < windows + window_count; window++) {
    fprintf(out, "%s\n    {", window == windows ? "" : ",");
    report_print_ms(out, "ended_ms", window->ended, " ");
    fprintf(out, "\"x\": %u, \"y\": %u, \"last_x\": %u, \"last_y\": %u}", window->x, window->y,
            window->last_x, window->last_y);
  }
  fprintf(out, "],\n  ");
}

bool report_save(const char *path) {
  static const char *const endings[] = {[END_DONE] = "done",
                                        [END_TIME_LIMIT] = "time-limit",
                                        [END_POWER_CUT] = "power-cut",
                                        [END_SIGNAL] = "signal",
                                        [END_FAULT] = "fault"};
  const char *line = "\n  ";
  double total = now ? now : 1;
  FILE *out = fopen(path, "w");
  if (!out) return false;
  report_cpu_state(state);
  fprintf(out, "{\n  \"end\": \"%s\",\n  ", endings[ending]);
  report_print_ms(out, "time_ms", now, line);
  report_print_ms(out, "storage_read_ms", storage_first_read_at, line);
  report_print_ms(out, "first_pixel_ms", first_pixel, line);
  report_print_ms(out, "first_panel_byte_ms", first_panel_byte, line);
  report_print_ms(out, "lit_ms", panel_lit_at, line);
  fprintf(out, "\"showed_noise\": %s,\n  ", panel_showed_noise ? "true" : "false");
  fprintf(out, "\"early_panel_commands\": %" PRIu64 ",\n  ", panel_early_commands);
  print_presses(out);
  print_marks(out);
  print_windows(out);
  board_report(out);
  report_print_ms(out, "longest_busy_ms", longest_busy, line);
  report_print_ms(out, "longest_busy_at_ms", longest_busy_at, line);
  fprintf(out, "\"share\": {\"busy\": %.5f, \"sleeping\": %.5f, \"stop\": %.5f},\n  ", time_in[BUSY] / total,
          time_in[SLEEPING] / total, time_in[STOPPED] / total);
  fprintf(out, "\"spi_bytes\": %" PRIu64 ",\n  ", spi_bytes);
  fprintf(out, "\"flash\": {\"erases\": %" PRIu64 ", \"writes\": %" PRIu64 "},\n  ", flash_erases,
          flash_writes);
  fprintf(out, "\"panel_visible\": %s,\n  ", panel_visible() ? "true" : "false");
  fprintf(out, "\"backlight\": %.3f,\n  \"tones\": [", board_backlight());
  for (size_t i = 0; i < tone_count; i++)
    fprintf(out, "%s{\"at_ms\": %.3f, \"hz\": %.1f}", i ? ", " : "", TO_MS(tones[i].at), tones[i].hz);
  fprintf(out, "],\n  \"resets\": %" PRIu64 ",\n  ", resets);
  fprintf(out, "\"uncaught\": %s,\n  ", console_saw_uncaught ? "true" : "false");
  fprintf(out, ending == END_FAULT ? "\"fault\": \"%s\"\n}\n" : "\"fault\": null\n}\n", fault_text);
  return !fclose(out);
}
