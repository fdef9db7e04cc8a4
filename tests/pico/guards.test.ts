/** The guards' claims about Espruino, tried on the real Pico firmware. */
import { describe, expect, test } from 'vitest';
import { BOARD_GLOBALS, PIN_NAMES } from '#profile/globals.ts';
import { crc32 } from '../../shared/text/latin1.ts';
import { BUILTIN_SAMPLES } from '../firmware/guards/builtin-samples.ts';
import { DECLARED_MEMBERS } from '../firmware/guards/declared-members.ts';
import * as samples from '../firmware/guards/samples.ts';
import { runPico } from './rig.ts';

const { printedInNode } = samples;

/** Runs one program from Storage, and then takes its globals away. Its lines start with "@". */
const RUNNER = `process.on("uncaughtException", function () { console.log("@failed"); });
function print() { console.log("@" + [].map.call(arguments, String).join(" ")); }
function runSample(place) {
  for (var name in global) if (runSample.kept.indexOf(name) < 0) delete global[name];
  console.log("\\n#" + place);
  setTimeout(require("Storage").read("s" + place), 0);
}
runSample.kept = Object.keys(global).concat(["\\xff"]);`;

/** For each program, the lines that it printed, with "failed" for an error. */
async function printedOnPico(programs) {
  const files = programs.map((code, place) => ({ name: `s${place}`, content: Buffer.from(code) }));
  const { console } = await runPico({
    files: [{ name: '.bootcde', content: RUNNER }, ...files],
    script: ['1300 settle', ...programs.flatMap((_, place) => [`type runSample(${place})`, 'settle'])],
    mayThrow: true,
  });
  const outputs = console.split(/^#\d+/m).slice(1);
  expect(outputs).toHaveLength(programs.length);
  return outputs.map((output) =>
    [...output.matchAll(/@(.*)|JIT \w*Error|ERROR:|Too much recursion/g)].map(([, line]) => line ?? 'failed'),
  );
}

/** Gives each sample's lines on the Pico, from one run of the emulator for them all. */
function batchOf(list) {
  const programs = list.map(([, code]) => code);
  let printed;
  return async (code) => (await (printed ??= printedOnPico(programs)))[programs.indexOf(code)];
}

describe.each([
  ['the build refuses', [...samples.REFUSED_BY_BUILD, ...samples.REFUSED_IF_MINIFIED_SO]],
  ['the strict board fails on', samples.FAULTS_AT_RUN_TIME],
])('of what %s', (_, list) => {
  const onPico = batchOf(list);
  test.each(list)('%s goes wrong', async (_, code) => {
    expect(await onPico(code)).not.toEqual(printedInNode(code, { E: { CRC32: crc32 } }));
  });
});

describe('of what the guards let through', () => {
  const onPico = batchOf(samples.SAFE);
  test.each(samples.SAFE)('%s works', async (_, code) => {
    expect(await onPico(code)).toEqual(printedInNode(code));
  });
});

describe('the builtins of language.d.ts', () => {
  test('each has a sample', () => {
    for (const [kind, declared] of Object.entries(DECLARED_MEMBERS)) {
      const { members } = BUILTIN_SAMPLES.find((sample) => sample.kind === kind);
      expect(new Set(Object.keys(members))).toEqual(new Set(declared));
    }
  });

  const show = `function show(x) {
    if (typeof x == "object") return (Array.isArray(x) ? "[" : "typed [") + [].join.call(x) + "]";
    return typeof x + " " + x;
  }
  function say(label, make) {
    try { var text = show(make()); } catch (error) { text = "threw"; }
    print(label + " is " + text.split("\\0").join("~").split("\\xff").join("^"));
  }`;
  const programs = BUILTIN_SAMPLES.map(({ value, members, more = [] }) => {
    const tries = JSON.stringify([...Object.values(members).flat(), ...more]);
    return [value, `${show} var v; ${tries}.forEach(code => say(code, () => (v = ${value}, eval(code))));`];
  });
  const onPico = batchOf(programs);
  test.each(programs)('on %s they answer as in Node', async (_, code) => {
    expect(await onPico(code)).toEqual(printedInNode(code));
  });
});

test("the guards know all of the Pico's globals", async () => {
  const { console } = await runPico({
    script: ['type print("#", Object.getOwnPropertyNames(global).join(" "))'],
  });
  const names = /^# (.*)/m.exec(console)[1].split(' ');
  expect(new Set(names.filter((name) => !PIN_NAMES.has(name)))).toEqual(BOARD_GLOBALS);
});
