// The panel's controller and its glass. ST7789, ILI9341, ST7735 and ILI9163C agree in all that is here.
#include "emulator.h"
#include <png.h>

enum { WIDTH = PANEL_COLUMNS, HEIGHT = PANEL_ROWS };
enum {
  SWRESET = 0x01,
  SLPIN = 0x10,
  SLPOUT = 0x11,
  INVOFF = 0x20,
  INVON = 0x21,
  DISPOFF = 0x28,
  DISPON = 0x29,
  CASET = 0x2a,
  RASET = 0x2b,
  RAMWR = 0x2c,
  RGBSET = 0x2d,
  MADCTL = 0x36,
  COLMOD = 0x3a,
  RAMWRC = 0x3c,
};
enum { NO_COMMAND = 0, TABLE_RED = 0, TABLE_GREEN = 32, TABLE_BLUE = 96, TABLE_SIZE = 128 };
enum { FORMAT_12_BITS = 3, FORMAT_16_BITS = 5, FORMAT_18_BITS = 6 };

typedef struct {
  uint8_t red, green, blue;
} Colour;
typedef struct {
  unsigned first, last;
} Range;

#define POWER_WAIT MS(120) // after reset, sleep and wake
#define RESET_WAIT MS(5)   // after the reset line

uint64_t panel_early_commands;
bool panel_showed_noise;
Time panel_lit_at = NEVER;

static Time ready_at;
static Glass glass;
static bool written[HEIGHT][WIDTH];
static unsigned written_count;
static Colour memory[HEIGHT][WIDTH];
static struct Controller {
  bool awake, on, inverted, has_table;
  uint8_t orientation, format, command, data[TABLE_SIZE], table[TABLE_SIZE];
  unsigned data_count, column, row;
  Range columns, rows;
} panel;

static void reset(uint8_t orientation, uint8_t format) {
  bool swapped = orientation & SWAP_XY;
  panel = (struct Controller){.orientation = orientation,
                              .format = format,
                              .columns = {0, (swapped ? HEIGHT : WIDTH) - 1},
                              .rows = {0, (swapped ? WIDTH : HEIGHT) - 1},
                              .has_table = glass.needs_table};
  for (unsigned i = 0; i < TABLE_SIZE; i++) panel.table[i] = i * 37;
}

void panel_power_on(Glass fitted) {
  glass = fitted;
  uint32_t noise = 1;
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++) {
      noise = noise * 1664525 + 1013904223;
      memory[y][x] = (Colour){noise >> 24, noise >> 16, noise >> 8};
    }
  reset(0, FORMAT_18_BITS);
}

// Where a cell of the glass is, to the player.
static unsigned seen_x(unsigned x, unsigned y) { return PANEL_LIES_SIDEWAYS ? y : x; }
static unsigned seen_y(unsigned x, unsigned y) { return PANEL_LIES_SIDEWAYS ? x : y; }

static unsigned seen_orientation(void) { return panel.orientation ^ glass.wiring; }

static void put_pixel(uint8_t red, uint8_t green, uint8_t blue) {
  bool swapped = panel.orientation & SWAP_XY;
  unsigned x = swapped ? panel.row : panel.column, y = swapped ? panel.column : panel.row;
  if (x < WIDTH && y < HEIGHT) {
    if (seen_orientation() & MIRROR_X) x = WIDTH - 1 - x;
    if (seen_orientation() & MIRROR_Y) y = HEIGHT - 1 - y;
    memory[y][x] = (Colour){red, green, blue};
    written_count += !written[y][x];
    written[y][x] = true;
    report_pixel(seen_x(x, y), seen_y(x, y));
  }
  if (panel.column++ < panel.columns.last) return;
  panel.column = panel.columns.first;
  if (panel.row++ >= panel.rows.last) panel.row = panel.rows.first;
}

// Scales the low bits of a value to 0..255.
static uint8_t widen(unsigned value, unsigned bits) {
  value &= BIT(bits) - 1;
  return value << (8 - bits) | value >> (2 * bits - 8);
}

// Once a table of colours has been sent, pixels of 12 and 16 bits go through it.
static uint8_t look_up(unsigned part, unsigned value, unsigned bits) {
  return panel.has_table ? widen(panel.table[part + (value & (BIT(bits) - 1))], 6) : widen(value, bits);
}

static void put_short_pixel(unsigned red, unsigned green, unsigned blue, unsigned bits, unsigned green_bits) {
  put_pixel(look_up(TABLE_RED, red, bits), look_up(TABLE_GREEN, green, green_bits),
            look_up(TABLE_BLUE, blue, bits));
}

static void receive_pixel_data(void) {
  const uint8_t *data = panel.data;
  if (panel.format == FORMAT_16_BITS) {
    if (panel.data_count < 2) return;
    put_short_pixel(data[0] >> 3, data[0] << 3 | data[1] >> 5, data[1], 5, 6);
  } else if (panel.format == FORMAT_12_BITS) { // two pixels in three bytes
    if (panel.data_count == 2) put_short_pixel(data[0] >> 4, data[0], data[1] >> 4, 4, 4);
    if (panel.data_count < 3) return;
    put_short_pixel(data[1], data[2] >> 4, data[2], 4, 4);
  } else {
    if (panel.data_count < 3) return;
    put_pixel(widen(data[0] >> 2, 6), widen(data[1] >> 2, 6), widen(data[2] >> 2, 6));
  }
  panel.data_count = 0;
}

static void receive_range(Range *range) {
  if (panel.data_count == 2) range->first = panel.data[0] << 8 | panel.data[1];
  if (panel.data_count == 4) range->last = panel.data[2] << 8 | panel.data[3];
}

static void receive_data(uint8_t byte) {
  if (panel.data_count == sizeof panel.data) return;
  panel.data[panel.data_count++] = byte;
  switch (panel.command) {
    case CASET: receive_range(&panel.columns); break;
    case RASET: receive_range(&panel.rows); break;
    case MADCTL: panel.orientation = panel.data[0]; break;
    case COLMOD: panel.format = panel.data[0] & 7; break;
    case RGBSET:
      panel.table[panel.data_count - 1] = byte;
      panel.has_table = true;
      break;
    case RAMWR:
    case RAMWRC: receive_pixel_data(); break;
  }
}

static void receive_command(uint8_t command) {
  if (now < ready_at) panel_early_commands++;
  if (command == SWRESET || command == SLPIN || command == SLPOUT) ready_at = now + POWER_WAIT;
  panel.command = command;
  panel.data_count = 0;
  switch (command) {
    case SWRESET: reset(panel.orientation, panel.format); break; // these two survive it
    case SLPIN:
    case SLPOUT: panel.awake = command == SLPOUT; break;
    case INVOFF:
    case INVON: panel.inverted = command == INVON; break;
    case DISPOFF:
    case DISPON: panel.on = command == DISPON; break;
    case RAMWR:
      panel.column = panel.columns.first;
      panel.row = panel.rows.first;
      report_window();
      break;
  }
  panel_check_light();
}

void panel_hardware_reset(void) {
  reset(0, FORMAT_18_BITS);
  ready_at = now + RESET_WAIT;
}

void panel_end_command(void) { panel.command = NO_COMMAND; }

void panel_receive(uint8_t byte, bool is_data) {
  if (is_data)
    receive_data(byte);
  else
    receive_command(byte);
}

bool panel_visible(void) { return panel.awake && panel.on && board_backlight() > 0; }

void panel_check_light(void) {
  if (panel_lit_at != NEVER || !panel_visible()) return;
  panel_lit_at = now;
  panel_showed_noise = written_count < WIDTH * HEIGHT;
}

static Colour shown_colour(Colour colour) {
  if (!panel_visible())
    return glass.is_white_at_rest && board_backlight() > 0 ? (Colour){255, 255, 255} : (Colour){0, 0, 0};
  if (seen_orientation() & BGR) colour = (Colour){colour.blue, colour.green, colour.red};
  return panel.inverted == glass.is_negative ? colour : (Colour){~colour.red, ~colour.green, ~colour.blue};
}

bool panel_save_png(const char *path) {
  static Colour shown[HEIGHT * WIDTH];
  png_image image = {.version = PNG_IMAGE_VERSION,
                     .width = seen_x(WIDTH, HEIGHT),
                     .height = seen_y(WIDTH, HEIGHT),
                     .format = PNG_FORMAT_RGB};
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      shown[seen_y(x, y) * image.width + seen_x(x, y)] = shown_colour(memory[y][x]);
  return png_image_write_to_file(&image, path, 0, shown, 0, NULL);
}
