// The host's end of the console: standard input and output, or a pty.
#include "emulator.h"
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

bool console_saw_uncaught;

static char *input;
static size_t input_length, input_sent;
static unsigned input_baud;
static int source = STDIN_FILENO;
static bool source_ended;

bool console_input_pending(void) { return input_sent < input_length; }
uint8_t console_take(void) { return input[input_sent++]; }
unsigned console_input_baud(void) { return input_baud; }

unsigned console_host_baud(void) {
  struct termios settings;
  if (!options.port || tcgetattr(source, &settings)) return 0;
  return cfgetospeed(&settings) == B9600 ? 9600 : cfgetospeed(&settings) == B115200 ? 115200 : 1;
}

void console_type(const char *text, size_t length) {
  if (!console_input_pending()) input_length = input_sent = 0;
  input = grow(input, input_length + length + 1, 1);
  memcpy(input + input_length, text, length);
  input_length += length;
  board_console_input();
}

void console_print(char byte) {
  static char recent[sizeof "Uncaught" - 1];
  memmove(recent, recent + 1, sizeof recent - 1);
  recent[sizeof recent - 1] = byte;
  if (!memcmp(recent, "Uncaught", sizeof recent)) console_saw_uncaught = true;
  if (options.console || byte != '\r') putchar(byte);
}

// Each virtual millisecond takes at least a real one. Time lost while busy is not made up later.
static void keep_pace(void) {
  static double due_ms;
  struct timespec wall;
  clock_gettime(CLOCK_MONOTONIC, &wall);
  double wall_ms = wall.tv_sec * 1e3 + wall.tv_nsec / 1e6;
  due_ms = wall_ms > due_ms + 10 ? wall_ms : due_ms + 1;
  if (due_ms > wall_ms) usleep((due_ms - wall_ms) * 1000);
}

static void serve_host(Event *event) {
  char bytes[4096];
  fflush(stdout);
  if (!source_ended && !console_input_pending() && poll(&(struct pollfd){source, POLLIN, 0}, 1, 0) > 0) {
    ssize_t length = read(source, bytes, sizeof bytes);
    input_baud = console_host_baud();
    if (length > 0) console_type(bytes, length);
    source_ended = length <= 0;
    if (source_ended) end_run_when_settled();
  }
  keep_pace();
  event_set(event, now + MS(1));
}
static Event host = {.fire = serve_host};

// The other end stays open here too, so that the port outlasts its users. What nobody reads is dropped.
static void open_port(void) {
  struct termios settings;
  source = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
  if (source < 0 || unlockpt(source) || open(ptsname(source), O_RDWR | O_NOCTTY) < 0 ||
      tcgetattr(source, &settings))
    die("no pty: %s", strerror(errno));
  cfmakeraw(&settings);
  cfsetspeed(&settings, B9600);
  if (tcsetattr(source, TCSANOW, &settings) || dup2(source, STDOUT_FILENO) < 0 ||
      symlink(ptsname(source), options.port))
    die("%s: %s", options.port, strerror(errno));
}

void console_start(void) {
  if (options.port) open_port();
  if (options.console) event_set(&host, now);
}

void console_stop(void) {
  fflush(stdout);
  if (options.port) unlink(options.port);
}
