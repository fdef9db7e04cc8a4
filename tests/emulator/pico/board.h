// The Espruino Pico (STM32F401) as the handheld wires it: its figures, and what its parts offer each other.
#define CPU_HZ 84000000
#define FLASH_BASE 0x08000000u // its second address
#define BYTES_AFTER_FLASH 0
#define STORAGE_OFFSET 0x4000u
#define STORAGE_SIZE 0xc000u
#define STATE_SIZE STORAGE_SIZE
#define SPARE_OFFSET 0x60000u // the page that the chip is not sold with
#define SPARE_SIZE 0x20000u
#define RAM_SIZE 0x18000u
#define PERIPHERAL_SIZE 0x30000u
#define HOUSEKEEPING_TIME US(250) // a shorter wake-up is the firmware's own tick, not work
enum { CODE_LINES = 64, DATA_LINES = 8, FORWARDING_CYCLES = 0, VARIABLES = 5100 };
enum { PANEL_COLUMNS = 240, PANEL_ROWS = 320, PANEL_LIES_SIDEWAYS = false };

// Wiring. A pin is numbered port * 16 + bit.
#define PIN(port, bit) (((port) - 'A') * 16 + (bit))
#define PIN_COUNT PIN('D', 0)
enum {
  PIN_SCK = PIN('B', 13),
  PIN_MOSI = PIN('B', 15),
  PIN_DC = PIN('B', 14),
  PIN_CS = PIN('B', 1),
  PIN_BACKLIGHT = PIN('B', 10),
  PIN_PIEZO = PIN('A', 8),
  PIN_BOARD_BUTTON = PIN('C', 13),
  PIN_UP = PIN('B', 3),
  PIN_DOWN = PIN('B', 4),
  PIN_LEFT = PIN('B', 5),
  PIN_RIGHT = PIN('A', 6),
  PIN_FIRE = PIN('A', 7),
};

// board.c
extern double lsi_hz, battery_pin_volts;

// flash.c
extern bool spare_is_dead;
void spare_keep_in(const char *path);

// bus.c
extern uint32_t registers[PERIPHERAL_SIZE / 4];
#define REG(address) registers[((address)-PERIPHERAL_BASE) / 4]
extern const Device rcc_device, adc_device, watchdog_device, rtc_device, timer_device, gpio_device,
    exti_device, spi_device, usart_device, flash_device;
void bus_map(void);

// system.c
unsigned rcc_bus_divider(uint32_t address);
bool rcc_rtc_clocked(void);
void rcc_leave_stop_mode(void);
Time lsi_duration(double ticks);

// rtc.c
void rtc_reset_backup_domain(void);

// timers.c
double timer_piezo_hz(void);

// gpio.c
typedef enum { MODE_INPUT, MODE_OUTPUT, MODE_ALTERNATE, MODE_ANALOG } PinMode;
PinMode gpio_mode(int pin);
bool gpio_level(int pin);
void exti_edge(int line, bool rising);

// spi.c
void spi_select_panel(bool is_low);

// usart.c
void usart_cpu_idle(bool stop_mode);
