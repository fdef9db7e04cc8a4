import { MockBinding } from '@serialport/binding-mock';
import { expect, test } from 'vitest';
import { Failure } from '../../../shared/text/errors.ts';
import { Computer, firmware, useMockPorts } from './computer.ts';
import { FakePico } from './fake-pico.ts';

useMockPorts();
const newPico = () => new FakePico().powerOn();
const ARDUINO = { vendorId: '2341', productId: '0043' };

test('the Pico is found by its USB id, and no other port is opened', async () => {
  const computer = new Computer().plugIn(newPico(), '/mock/other', ARDUINO).plugIn(newPico(), '/mock/pico');
  await computer.flash();
  expect(computer.opened.map(({ path }) => path)).toEqual(['/mock/pico']);
});

test('with no Pico, it says what was seen and how to choose', async () => {
  const computer = new Computer().plugIn(newPico(), '/mock/other', ARDUINO);
  await expect(computer.flash()).rejects.toThrow(/no Espruino Pico.*\/mock\/other {2}2341:0043.*--port/s);
  expect(computer.opened).toEqual([]);
});

test('with two, it names both and opens neither', async () => {
  const computer = new Computer().plugIn(newPico(), '/mock/a').plugIn(newPico(), '/mock/b');
  await expect(computer.flash()).rejects.toThrow(/\/mock\/a.*\/mock\/b.*--port/s);
  expect(computer.opened).toEqual([]);
});

test('with a Pico and a micro:bit, it names both and opens neither, unless a port is named', async () => {
  const microbit = { vendorId: '0D28', productId: '0204' };
  const computer = new Computer().plugIn(newPico(), '/mock/a').plugIn(newPico(), '/mock/b', microbit);
  await expect(computer.flash()).rejects.toThrow(/\/mock\/a {2}Pico.*\/mock\/b {2}micro:bit.*--port/s);
  expect(computer.opened).toEqual([]);
  expect(await computer.flash(firmware('new'), '/mock/a')).toBe('installed');
});

test('on macOS, cu. is preferred to tty., and the two names are one board', async () => {
  const pico = newPico();
  const computer = new Computer().plugIn(pico, '/dev/tty.mock').plugIn(pico, '/dev/cu.mock');
  await computer.flash();
  await computer.flash(firmware('new'), '/dev/tty.mock');
  expect(computer.opened.map(({ path }) => path)).toEqual(['/dev/cu.mock', '/dev/cu.mock']);
});

test('when listing fails it suggests --port, which lists nothing', async () => {
  const computer = new Computer(newPico());
  computer.binding.list = () => Promise.reject(new Error('spawn udevadm ENOENT'));
  await expect(computer.flash()).rejects.toThrow(/udevadm.*--port/);
  expect(await computer.flash(firmware('new'), '/mock/pico')).toBe('installed');
});

// The words are those of @serialport/bindings-cpp.
test.each([
  ['Error: Permission denied, cannot open /mock/pico', /dialout.*log in again/],
  ['Error Resource temporarily unavailable Cannot lock port', /^Port busy/],
  ['Error: Resource busy, cannot open /mock/pico', /^Port busy/],
  ['Opening COM3: Access denied', /^Port busy/],
  ['Error: No such file or directory, cannot open /mock/pico', /no port \/mock\/pico/],
  ['Opening COM3: File not found', /no port/],
  ['Error: Is a directory, cannot open /mock/pico', /Is a directory.*board's port/],
])('"%s" is explained', async (message, advice) => {
  const computer = new Computer(newPico());
  computer.binding.open = () => Promise.reject(new Error(message));
  const error = await computer.flash().catch((failure) => failure);
  expect(error).toBeInstanceOf(Failure);
  expect(error.message).toMatch(advice);
});

test('a port that another program holds is busy until it lets go', async () => {
  const computer = new Computer(newPico());
  const held = await MockBinding.open({ path: '/mock/pico', baudRate: 9600 });
  await expect(computer.flash()).rejects.toThrow('Port busy');
  await held.close();
  expect(await computer.flash()).toBe('installed');
});

test.each(['list', 'open'])('a system that never finishes "%s" times out', async (call) => {
  const computer = new Computer(newPico());
  computer.binding[call] = () => new Promise(() => {});
  await expect(computer.flash()).rejects.toThrow('did not answer');
});
