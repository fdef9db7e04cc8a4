// The micro:bit V2 (nRF52833) in an Arcade shield: its figures, and what its parts offer each other.
#define CPU_HZ 64000000
#define FLASH_BASE 0u
#define PAGE_SIZE 0x1000u
#define STORAGE_OFFSET 0x6c000u
#define STORAGE_SIZE 0xa000u
// The state goes on past the flash: the UICR page, then how often each word from Storage on was written.
#define BYTES_AFTER_FLASH (PAGE_SIZE + (FLASH_SIZE - STORAGE_OFFSET) / 4)
#define STATE_SIZE (FLASH_SIZE - STORAGE_OFFSET + BYTES_AFTER_FLASH)
#define UICR_BASE 0x10001000u
#define RAM_SIZE 0x20000u
#define PERIPHERAL_SIZE 0x40000u
#define HOUSEKEEPING_TIME MS(3) // a shorter wake-up is a look at the buttons, not work
enum { CODE_LINES = 128, DATA_LINES = 1, VARIABLES = 6000 };
enum { FORWARDING_CYCLES = 100 }; // the SoftDevice passes each interrupt on
enum { PANEL_COLUMNS = 128, PANEL_ROWS = 160, PANEL_LIES_SIDEWAYS = true };

// Wiring. A pin is numbered port * 32 + bit.
enum {
  PIN_SPEAKER = 0,
  PIN_BUTTON_DATA = 1, // P14
  PIN_UART_TX = 6,
  PIN_BUTTON_LATCH = 9, // P9
  PIN_DC = 10,          // P8
  PIN_MOSI = 13,        // P15
  PIN_BOARD_A = 14,
  PIN_SCK = 17, // P13
  PIN_BOARD_B = 23,
  PIN_BACKLIGHT = 26,    // P19
  PIN_BUTTON_CLOCK = 32, // P20
  PIN_RESET = 34,        // P16
  PIN_UART_RX = 40,
  PIN_COUNT = 48,
};

// board.c
typedef enum { ST7735, ILI9163C, INVERTED_ST7735, NO_SHIELD, SMART_SHIELD } Shield;
typedef struct {
  Shield shield;
  bool is_turned, spare_bits_are_high, pulse_pauses, port_1_is_aliased, cuts_tear, is_on_batteries;
  Time pushed_in_at; // 0 for a board that starts in its shield
} Variant;
extern Variant variant;

// bus.c. A peripheral's number is its interrupt's, and its place in memory.
enum { CLOCK = 0, UART = 2, SPIM0 = 3, SAADC = 7, TIMER1 = 9, RTC0 = 11, WDT = 16, RTC1 = 17 };
enum { SWI1 = 21, SWI2 = 22, PWM0 = 28, NVMC = 30, PWM1 = 33, PWM2 = 34, SPIM3 = 47 };
enum { ENABLE = 0x500 };
extern uint32_t registers[PERIPHERAL_SIZE / 4];
#define REG(peripheral, offset) registers[((peripheral)*0x1000 + (offset)) / 4]
extern const Device clock_device, uart_device, spi_device, adc_device, timer_device, rtc_device,
    watchdog_device, pwm_device, nvmc_device;
extern const Region peripheral_region;
void raise_event(unsigned peripheral, uint32_t offset);
void *ram_at(uint32_t address, uint32_t size);

// gpio.c
extern const Region gpio_region;
void gpio_reset(void);
bool gpio_is_output(int pin);
bool gpio_drives_high(int pin);
bool gpio_is_pulled_up(int pin);

// shield.c
typedef enum { LOW, HIGH, FLOATING } Level;
extern uint64_t shield_lost_bytes;
void shield_power_on(void);
void shield_pins_changed(void);
Level shield_level(int pin);
void shield_receive(uint8_t byte, Time began, Time length);

// leds.c
void leds_pins_changed(void);
void leds_report(FILE *out);

// pwm.c
extern bool pwm_drove_backlight;
double pwm_duty(int pin); // negative if no PWM has the pin

// flash.c
extern const Region information_region;
void flash_erase_page(uint32_t address);
void flash_write_word(uint32_t address, uint32_t value);
bool flash_nfc_pins_are_free(void);

// softdevice.c
extern Time softdevice_enabled_at; // NEVER while it is off
void softdevice_reset(void);
uint32_t softdevice_call(unsigned number, const uint32_t *arguments);
void softdevice_report(FILE *out);

// uart.c
extern uint64_t uart_lost_bytes, uart_noise_bytes;
