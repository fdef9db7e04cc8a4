import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faults } from '../../hardware/board/faults.ts';
import { placedPads } from '../../hardware/board/placement.ts';
import { circuit, controls, netOfPin, nets, PORT_OHMS, references } from '../../hardware/circuit.ts';
import { items, partsList } from '../../hardware/parts-list.ts';
import { drawnPins } from '../../hardware/schematic/sheet.ts';

const pins = Object.keys(netOfPin);
const pinsOn = (net) => pins.filter((pin) => netOfPin[pin] === net).sort();

test('every net joins two pins or more', () => {
  expect(nets.filter((net) => pinsOn(net).length < 2)).toEqual([]);
});

test('the cells reach the Pico only through the fuse, the switch and BAT_IN, never its USB-fed rail', () => {
  expect(pinsOn('Cells')).toEqual(['BT1.+', 'F1.1']);
  expect(pinsOn('Fused')).toEqual(['F1.2', 'SW3.2']);
  expect(pinsOn('Switched')).toEqual(['R1.1', 'SW3.3', 'U1.BAT_IN']);
  expect(circuit.U1.pins).not.toHaveProperty('VBAT');
});

test.each(controls)('%s reaches the DE-9 only through 1 kilohm', (control) => {
  const [port, resistor, ...others] = pinsOn(`Port${control}`);
  expect([port, others]).toEqual([expect.stringMatching(/^J1\./), []]);
  expect(circuit[resistor.split('.')[0]]).toEqual({ value: '1k', pins: { 1: control, 2: `Port${control}` } });
});

test('nothing else on the DE-9 is connected but to ground, and both lugs of its shell are', () => {
  const rest = Object.entries(circuit.J1.pins).filter(([, net]) => !net.startsWith('Port'));
  expect(Object.fromEntries(rest)).toEqual({ 8: 'Ground', shell: 'Ground' });
  const lugs = placedPads.filter(({ reference, drill }) => reference === 'J1' && drill > 3);
  expect(lugs.map(({ name }) => name)).toEqual(['shell', 'shell']);
});

test('a closed joystick switch still reads low through its resistor', () => {
  // The STM32F401's pull-ups are 30 kilohms or more, and it reads under 30% of its supply as low.
  expect(PORT_OHMS / (PORT_OHMS + 30_000)).toBeLessThan(0.3);
});

test('a push on the stick is not fire', () => {
  expect(Object.values(circuit.SW1.pins).sort()).toEqual(['Down', 'Ground', 'Left', 'Right', 'Up']);
});

test.each(['breadboard', 'handheld'])('the page for the %s quotes the total of its parts list', (build) => {
  const total = partsList(build).trim().split(',').at(-1);
  expect(readFileSync(`docs/build/${build}.md`, 'utf8')).toContain(`$${total}`);
});

test('every connected pin is on the schematic and has a pad', () => {
  expect(drawnPins).toEqual(expect.arrayContaining(pins));
  expect(placedPads.map(({ reference, name }) => `${reference}.${name}`)).toEqual(
    expect.arrayContaining(pins),
  );
});

test('the parts lists have each part of the circuit once', () => {
  const listed = (build) => items.flatMap((item) => (item[build] ? (item.fits ?? []) : [])).sort();
  expect(listed('handheld')).toEqual(references.toSorted());
  expect(listed('breadboard')).toEqual(references.filter((name) => !['SW1', 'SW2'].includes(name)).sort());
});

test('the board check passes only a clean report with the nets of the circuit', () => {
  const report = 'Found 0 DRC violations, Found 0 unconnected pads, Found 0 Footprint errors';
  expect(faults({ report, nets: netOfPin })).toEqual([]);
  expect(faults({ report: report.replace('0 unconnected', '10 unconnected'), nets: netOfPin })).toHaveLength(
    1,
  );
  expect(faults({ report: '', nets: netOfPin })).toHaveLength(1);
  expect(faults({ report, nets: { ...netOfPin, 'J1.1': 'Down', 'U1.B6': 'Up' } })).toEqual([
    'J1.1 is on Down, but the circuit has it on PortUp.',
    'U1.B6 is on Up, but the circuit has it on no net.',
  ]);
});
