// Reads a script of timed actions and plays it.
#include "emulator.h"
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_TAP_TIME MS(40)
#define CONSOLE_OPEN_BY MS(1500) // the firmware keeps its output back for the first 1.2 s
#define SETTLE_LIMIT MS(30000)
#define FINAL_SETTLE_LIMIT MS(10000)

typedef enum { PRESS, RELEASE, SHOT, TYPE, SETTLE, WAIT, MARK } Action;
typedef struct {
  Time at, delay; // starts no sooner than `at`, nor than `delay` after the previous step
  Action action;
  int pin, line;
  char *text;
} Step;

static Step *steps;
static size_t step_count, current;
static Time previous_step_ended;
static bool ends_run;

static const char *script_path;
static int line_number;

static _Noreturn void reject(const char *problem, const char *word) {
  die("%s:%d: %s: '%s'", script_path, line_number, problem, word);
}

static char *take_word(char **rest) {
  char *word = *rest + strspn(*rest, " \t"), *end = word + strcspn(word, " \t");
  *rest = end + strspn(end, " \t");
  *end = 0;
  return word;
}

static Time parse_ms(const char *word) {
  char *end;
  double ms = strtod(word, &end);
  if (end == word || *end || !(ms >= 0 && ms < 1e12)) reject("not a time in ms", word);
  return MS(ms);
}

static void add_step(Step step, Action action, const char *text) {
  step.action = action;
  step.line = line_number;
  if (!(step.text = strdup(text))) die("out of memory");
  steps = grow(steps, step_count + 1, sizeof *steps);
  steps[step_count++] = step;
}

static void parse_line(char *rest) {
  Step step = {0};
  char *word = take_word(&rest);
  if (!*word || *word == '#') return;
  if (*word == '+' || isdigit((unsigned char)*word)) {
    *(*word == '+' ? &step.delay : &step.at) = parse_ms(word);
    word = take_word(&rest);
  }
  if (!strcmp(word, "type")) {
    add_step(step, TYPE, rest);
    return;
  }
  if (!strcmp(word, "shot")) {
    if (!*rest) reject("needs a file name", word);
    add_step(step, SHOT, take_word(&rest));
  } else if (!strcmp(word, "mark")) {
    add_step(step, MARK, take_word(&rest));
  } else if (!strcmp(word, "settle")) {
    add_step(step, SETTLE, "");
  } else if (!strcmp(word, "wait")) {
    add_step(step, WAIT, "");
    add_step((Step){.delay = parse_ms(take_word(&rest))}, WAIT, "");
  } else if (!strcmp(word, "press") || !strcmp(word, "release") || !strcmp(word, "tap")) {
    const char *name = take_word(&rest);
    if ((step.pin = board_switch(name)) < 0) reject("not a switch or pin", name);
    add_step(step, !strcmp(word, "release") ? RELEASE : PRESS, name);
    if (!strcmp(word, "tap")) {
      Time held = *rest && *rest != '#' ? parse_ms(take_word(&rest)) : DEFAULT_TAP_TIME;
      add_step((Step){.delay = held, .pin = step.pin}, RELEASE, name);
    }
  } else {
    reject("unknown action", word);
  }
  if (*rest && *rest != '#') reject("unexpected text", rest);
}

void script_load(const char *path) {
  FILE *file = fopen(script_path = path, "r");
  char *line = NULL;
  size_t capacity = 0;
  while (file && getline(&line, &capacity, file) >= 0) {
    line_number++;
    line[strcspn(line, "\r\n")] = 0;
    parse_line(line);
  }
  if (!file || ferror(file)) die("%s: %s", path, strerror(errno));
  free(line);
  fclose(file);
}

// Returns false if the step has to be tried again later.
static bool perform(const Step *step) {
  switch (step->action) {
    case PRESS:
      report_press(step->text, step->pin);
      board_set_switch(step->pin, true);
      break;
    case RELEASE:
      report_release(step->pin);
      board_set_switch(step->pin, false);
      break;
    case TYPE:
      console_type(step->text, strlen(step->text));
      console_type("\r", 1);
      break;
    case SHOT:
      if (!panel_save_png(step->text)) die("%s:%d: cannot write %s", script_path, step->line, step->text);
      break;
    case SETTLE: return report_settled();
    case MARK: report_mark(step->text); break;
    case WAIT: break;
  }
  return true;
}

static void play(Event *event) {
  for (; current < step_count; current++) {
    const Step *step = &steps[current];
    Time due = previous_step_ended + step->delay;
    if (due < step->at) due = step->at;
    if (due > now || !perform(step)) {
      if (now > due + SETTLE_LIMIT) end_run(END_TIME_LIMIT);
      event_set(event, due > now ? due : now + MS(1));
      return;
    }
    previous_step_ended = now;
  }
  if (ends_run) end_run_when_settled();
}
static Event player = {.fire = play};

void script_start(bool end_run_after) {
  ends_run = end_run_after;
  event_set(&player, now);
}

int script_unfinished_line(void) { return current < step_count ? steps[current].line : 0; }

// The last action gets time to show its effects, and the console to print its errors.
static Time give_up_settling_at;

static void check_finished(Event *event) {
  if (script_unfinished_line()) give_up_settling_at = now + FINAL_SETTLE_LIMIT;
  bool settled = now >= CONSOLE_OPEN_BY && !script_unfinished_line() && report_settled();
  if (settled || now >= give_up_settling_at)
    end_run(END_DONE);
  else
    event_set(event, now + MS(1));
}
static Event finish = {.fire = check_finished};

void end_run_when_settled(void) {
  give_up_settling_at = now + FINAL_SETTLE_LIMIT;
  event_set(&finish, now);
}
