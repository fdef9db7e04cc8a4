// The command line, and the start and end of a run.
#include "emulator.h"
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_UNCAUGHT = 1, EXIT_USAGE, EXIT_FAULT, EXIT_UNFINISHED };
enum { PLAIN_RUN_SECONDS = 10 };

static const char usage[] =
    "usage: %s IMAGE [--file NAME=PATH]... [--flash STATE] [--script FILE] [--console] [--port LINK]\n"
    "  [--seconds N] [--cut-after-flash-ops N] [--seed N] [--variables ADDRESS] [--report FILE.json]\n"
    "  [--states PREFIX] [--windows] %s";

Options options;
char fault_text[200];
Ending ending;

static const char *image_path, *state_path, *script_path, *report_path;
static char **files;
static int file_count;
static double seconds;
static volatile sig_atomic_t signalled;

void die(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fflush(stdout);
  fputs("emulator: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  exit(EXIT_USAGE);
}

void end_run(Ending why) {
  if (!ending) ending = why;
}

void fault(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (!ending) vsnprintf(fault_text, sizeof fault_text, format, arguments);
  va_end(arguments);
  end_run(END_FAULT);
}

void *grow(void *array, size_t count, size_t item_size) {
  if (!(array = realloc(array, count * item_size))) die("out of memory");
  return array;
}

// The high bits are the random ones.
uint32_t next_random(void) { return options.seed = options.seed * 1664525 + 1013904223; }

double number_option(const char *name, const char *value, double low, double high) {
  char *end;
  double number = strtod(value, &end);
  if (end == value || *end || !(number >= low && number <= high))
    die("--%s takes a number from %.10g to %.10g", name, low, high);
  return number;
}

unsigned choice_option(const char *name, const char *value, const char *const *choices) {
  for (unsigned i = 0; choices[i]; i++)
    if (!strcmp(value, choices[i])) return i;
  die("--%s does not take '%s'. It is one of: %s", name, value, board_usage);
}

static bool take_option(const char *name, char *value) {
  if (!strcmp(name, "file")) {
    files = grow(files, ++file_count, sizeof *files);
    files[file_count - 1] = value;
  } else if (!strcmp(name, "flash")) {
    state_path = value;
  } else if (!strcmp(name, "states")) {
    options.states_prefix = value;
  } else if (!strcmp(name, "script")) {
    script_path = value;
  } else if (!strcmp(name, "report")) {
    report_path = value;
  } else if (!strcmp(name, "port")) {
    options.port = value;
    options.console = true;
  } else if (!strcmp(name, "seconds")) {
    seconds = number_option(name, value, 0.001, 1e7);
  } else if (!strcmp(name, "cut-after-flash-ops")) {
    options.cut_after_flash_ops = number_option(name, value, 1, 1e9);
  } else if (!strcmp(name, "seed")) {
    options.seed = number_option(name, value, 0, 1e9);
  } else if (!strcmp(name, "variables")) {
    options.variables_address = number_option(name, value, RAM_BASE, RAM_BASE + RAM_SIZE);
  } else {
    return board_option(name, value);
  }
  return true;
}

static void parse_arguments(char **words) {
  for (; *words; words++)
    if (!strcmp(*words, "--console"))
      options.console = true;
    else if (!strcmp(*words, "--windows"))
      options.lists_windows = true;
    else if (**words != '-' && !image_path)
      image_path = *words;
    else if (!strncmp(*words, "--", 2) && words[1] && take_option(*words + 2, words[1]))
      words++;
    else
      break;
  if (*words || !image_path) die(usage, program_invocation_short_name, board_usage);
}

static void preload_files(void) {
  for (int i = 0; i < file_count; i++) {
    char *equals = strchr(files[i], '=');
    if (!equals) die("--file takes NAME=PATH, not '%s'", files[i]);
    *equals = 0;
    storage_add_file(files[i], equals + 1);
  }
}

static void time_is_up(Event *event) { end_run(END_TIME_LIMIT); }
static Event time_limit = {.fire = time_is_up};

// A signal ends the run in good order, so that the state and the report are still written.
static void on_signal(int number) { signalled = true; }

static void check_signal(Event *event) {
  if (signalled) end_run(END_SIGNAL);
  event_set(event, now + MS(10));
}
static Event signal_check = {.fire = check_signal};

static void catch_signals(void) {
  static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
  for (unsigned i = 0; i < COUNT(numbers); i++)
    sigaction(numbers[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
  event_set(&signal_check, now);
}

static int verdict(void) {
  if (ending == END_FAULT) {
    fprintf(stderr, "emulator: fault at %.1f ms: %s\n", TO_MS(now), fault_text);
    return EXIT_FAULT;
  }
  if (console_saw_uncaught) {
    fputs("emulator: the console printed \"Uncaught\"\n", stderr);
    return EXIT_UNCAUGHT;
  }
  if (ending != END_POWER_CUT && script_unfinished_line()) {
    fprintf(stderr, "emulator: %s:%d: not completed by %.1f ms\n", script_path, script_unfinished_line(),
            TO_MS(now));
    return EXIT_UNFINISHED;
  }
  return 0;
}

int main(int argc, char **argv) {
  parse_arguments(argv + 1);
  memset(flash, 0xff, sizeof flash);
  uint32_t vector_table = board_load_image(image_path);
  if (state_path) storage_load(state_path);
  preload_files();
  if (script_path) {
    script_load(script_path);
    script_start(!seconds && !options.console);
  }
  if (!seconds && !script_path && !options.console) seconds = PLAIN_RUN_SECONDS;
  if (seconds) event_set(&time_limit, MS(seconds * 1000));
  catch_signals();
  console_start();
  variables_start();
  cpu_create();
  board_power_on();

  cpu_run(vector_table);

  if (state_path) storage_save(state_path);
  if (report_path && !report_save(report_path)) die("cannot write %s", report_path);
  console_stop();
  return verdict();
}
