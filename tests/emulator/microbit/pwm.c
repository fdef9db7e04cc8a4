// PWM0-2: the settings of the speaker and the backlight (not their waveforms).
#include "emulator.h"
#include <string.h>

enum { STOP = 0x004, SEQSTART = 0x008, STOPPED_EVENT = 0x104, COUNTERTOP = 0x508, PRESCALER = 0x50c };
enum { SEQUENCE = 0x520, PSEL = 0x560, CHANNELS = 4, STARTS_HIGH = 0x8000 };

typedef struct {
  unsigned peripheral;
  bool is_playing;
  uint16_t compares[CHANNELS];
} Pwm;
bool pwm_drove_backlight;
static Pwm pwms[] = {{.peripheral = PWM0}, {.peripheral = PWM1}, {.peripheral = PWM2}};

static const Pwm *pwm_of(int pin, unsigned *channel) {
  for (const Pwm *pwm = pwms; pwm < pwms + COUNT(pwms); pwm++)
    for (*channel = 0; *channel < CHANNELS && pwm->is_playing; ++*channel)
      if (REG(pwm->peripheral, PSEL + 4 * *channel) == (uint32_t)pin) return pwm;
  return NULL;
}

double pwm_duty(int pin) {
  unsigned channel;
  const Pwm *pwm = pwm_of(pin, &channel);
  if (!pwm) return -1;
  unsigned compare = pwm->compares[channel] & ~STARTS_HIGH, top = REG(pwm->peripheral, COUNTERTOP);
  double first_part = compare >= top ? 1 : (double)compare / top;
  return pwm->compares[channel] & STARTS_HIGH ? first_part : 1 - first_part;
}

static double speaker_hz(void) {
  unsigned channel;
  const Pwm *pwm = pwm_of(PIN_SPEAKER, &channel);
  if (pwm_duty(PIN_SPEAKER) <= 0 || pwm_duty(PIN_SPEAKER) == 1) return 0;
  return 16e6 / BIT(REG(pwm->peripheral, PRESCALER) & 7) / REG(pwm->peripheral, COUNTERTOP);
}

static void pwm_write(uint32_t address, uint32_t value, uint32_t old) {
  Pwm *pwm = pwms;
  while (pwm->peripheral != address / 0x1000) pwm++;
  if (address % 0x1000 == SEQSTART) {
    memcpy(pwm->compares, ram_at(REG(pwm->peripheral, SEQUENCE), sizeof pwm->compares), sizeof pwm->compares);
    pwm->is_playing = true;
  }
  if (address % 0x1000 == STOP) raise_event(pwm->peripheral, STOPPED_EVENT);
  if (address % 0x1000 == STOP || !REG(pwm->peripheral, ENABLE)) pwm->is_playing = false;
  pwm_drove_backlight |= pwm_duty(PIN_BACKLIGHT) >= 0;
  report_tone(speaker_hz());
  panel_check_light();
}

static void pwm_reset(void) {
  for (Pwm *pwm = pwms; pwm < pwms + COUNT(pwms); pwm++) {
    pwm->is_playing = false;
    memset(&REG(pwm->peripheral, PSEL), 0xff, 4 * CHANNELS);
  }
  report_tone(0);
}

const Device pwm_device = {pwm_reset, NULL, pwm_write};
