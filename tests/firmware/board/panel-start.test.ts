import { afterEach, describe, expect, test, vi } from 'vitest';
import { PANELS } from '#profile/panels.ts';
import { Device } from '../../../simulator/device/device.ts';
import { Spi } from '../../../simulator/device/spi.ts';
import { Player, firmwareFor } from '../../support/player.ts';
import { releasedPanelDriver } from '../../support/released-panel-driver.ts';

const [SWRESET, SLPOUT, DISPON, MADCTL, COLMOD] = [0x01, 0x11, 0x29, 0x36, 0x3a];
const INVERSIONS = [0x20, 0x21];
const PAINTING = [0x2a, 0x2b, 0x2c];
const ASLEEP_AFTER_MS = 121_000;

afterEach(() => vi.restoreAllMocks());

/** Notes each edge of chip select, and each command that is not painting, with its parameters. */
function listenTo(device) {
  const { panel } = device;
  const [receive, setSelected] = [panel.receive.bind(panel), panel.setSelected.bind(panel)];
  const wire = { commands: [], selects: [] };
  let command;
  panel.receive = (bytes, isData) => {
    if (!isData) command = PAINTING.includes(bytes[0]) ? undefined : { atMs: device.now, bytes: [] };
    if (!isData && command) wire.commands.push(command);
    command?.bytes.push(...bytes);
    receive(bytes, isData);
  };
  panel.setSelected = (isLow) => {
    wire.selects.push({ atMs: device.now, isLow });
    setSelected(isLow);
  };
  return wire;
}

describe.each(PANELS)('the %s', (panel) => {
  test('is selected and sent nothing for 450 ms, and shows the title within 1.2 s', async () => {
    const device = new Device({ firmware: await firmwareFor({ panel }), seed: 1 });
    const { commands, selects } = listenTo(device);
    device.advance(1200);
    expect(selects.find(({ isLow }) => isLow).atMs).toBeGreaterThanOrEqual(450);
    expect(commands[0].atMs).toBeGreaterThanOrEqual(450);
    expect([device.describe().name, device.errors]).toEqual(['home', []]);
  });

  test('is not selected while asleep, and gets its whole set-up again at every wake', async () => {
    const player = (await Player.switchOn({ panel })).choose('Settings', 'Panel', 'Invert', 'Upside down');
    const { commands, selects } = listenTo(player.device);
    const sentDuring = (act) => {
      commands.length = 0;
      act();
      return commands.map(({ bytes }) => bytes).filter(([code]) => code !== SWRESET);
    };
    const setUp = sentDuring(() => player.powerCycle());
    const codes = setUp.map(([code]) => (INVERSIONS.includes(code) ? 'inversion' : code));
    expect(codes).toEqual(expect.arrayContaining([COLMOD, SLPOUT, MADCTL, 'inversion', DISPON]));
    for (let nap = 0; nap < 2; nap++) {
      player.wait(ASLEEP_AFTER_MS);
      expect(selects.at(-1).isLow).toBe(false);
      expect(sentDuring(() => player.tap('fire'))).toEqual(setUp);
    }
  });
});

test('the ST7789 gets SPI mode 3', async () => {
  const setup = vi.spyOn(Spi.prototype, 'setup');
  await Player.switchOn({ panel: 'st7789' });
  expect(setup.mock.calls).toMatchObject([[{ mode: 3 }]]);
});

test('the bytes of release 1.0.0 leave the panel dark, and light it only if they come after its reset', () => {
  const isLit = (selectAtMs) => {
    const firmware = { files: [releasedPanelDriver(selectAtMs)], panel: 'st7789' };
    const device = new Device({ firmware, seed: 1 });
    device.advance(2000);
    expect([device.errors, device.backlight]).toEqual([[], 1]);
    return device.panel.isVisible;
  };
  expect([161, 450].map(isLit)).toEqual([false, true]);
});
