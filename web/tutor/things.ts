/** What the mascot can wear. The things are drawn where the mascot wears them, in its coordinates. */
import type { things } from '../../words/en/things.ts';
import { type Stroke, BLUE, GOLD, GREEN, GREY, ORANGE, PINK, RED, WHITE, disc } from '../views/shapes.ts';

export type ThingId = keyof typeof things;

/** The mascot wears one thing in each place. These are the squares that show a place's things alone. */
export const PLACES = {
  head: '18 -32 64 64',
  face: '10 6 80 80',
  neck: '24 66 52 52',
  hand: '70 -22 70 70',
  feet: '19 72 62 62',
  side: '-26 70 44 44',
};

export interface Thing {
  /** Stored with the child, so never renamed. */
  id: ThingId;
  place: keyof typeof PLACES;
  strokes: Stroke[];
}

const [PURPLE, BROWN, DARK] = ['#8f6ff0', '#c98b55', '#463d7c'];

function star(x: number, y: number, radius: number): string {
  const points = Array.from({ length: 10 }, (_, at) => {
    const [reach, angle] = [at % 2 ? radius / 2 : radius, (at * Math.PI) / 5];
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join('L')}z`;
}

function thing(id: ThingId, place: Thing['place'], ...strokes: Stroke[]): Thing {
  return { id, place, strokes };
}

const BOOTS = 'M41 95v15H22q-2-9 9-9v-6zM59 95v15h19q2-9-9-9v-6z';

// prettier-ignore
const STAGE_PRIZES: Thing[] = [
  thing('party', 'head', [PINK, 'M32 21L50-19l18 40q-18 6-36 0'], [BLUE, 'M37 10l21-11 4 9-28 13h-2z'], [GOLD, disc(50, -21, 6)]),
  thing('balloon', 'hand', ['', 'M102 42q6-12 3-22'], [RED, 'M105 18c-24-8-18-36 0-36s24 28 0 36l3 4h-6z'], [WHITE, disc(99, -7, 3)]),
  thing('snail', 'side', [GREEN, 'M-23 108l6-6H3V92q5-7 10 0v9q0 7-8 7zM5 88l-2-7M11 88l2-7'], [ORANGE, disc(-8, 93, 11)], ['', 'M-8 93q4 2 4-2t-6-3-4 7M9 94v.1']),
  thing('glasses', 'face', [BLUE, `${disc(34, 41, 17)}M22 41a12 12 0 1124 0 12 12 0 11-24 0${disc(66, 41, 17)}M54 41a12 12 0 1124 0 12 12 0 11-24 0`], ['', 'M17 39l-6-3M83 39l6-3']),
  thing('bow-tie', 'neck', [RED, 'M50 90L31 80q-4 10 0 20l38-20q4 10 0 20z'], [GOLD, disc(50, 90, 5)]),
  thing('cap', 'head', [BLUE, 'M22 22q0-27 26-27t26 27z'], [RED, 'M46 22q20-12 39-2v4H46z'], [WHITE, disc(42, 8, 5)]),
  thing('ice-cream', 'hand', [BROWN, 'M93 17l10 28 10-28z'], [GREEN, disc(103, -2, 9)], [PINK, 'M92 19q-3-16 11-16t11 16z'], [RED, disc(103, -14, 3.5)]),
  thing('chick', 'side', ['', 'M-8 103v6M0 103v6'], [ORANGE, 'M8 85l8 3-8 3z'], [GOLD, 'M-21 89q6 4 12 2C-13 75 10 74 10 88q2 17-14 17-15 0-17-16'], ['', 'M3 86v.1M-11 96q5 5 9 0']),
  thing('ears', 'head', [WHITE, 'M30 20C14-36 52-48 45 20zM70 20C86-36 48-48 55 20z'], [PINK, 'M37 12q-8-28-1-29t1 29M63 12q8-28 1-29t-1 29']),
  thing('boots', 'feet', [RED, BOOTS], [WHITE, 'M29 92h14v5H29zM57 92h14v5H57z']),
  thing('flower', 'head', [GREEN, 'M50 19V2M50 18q2-13 17-10-3 12-17 10'], [PINK, [[50, -22], [61, -14], [57, -2], [43, -2], [39, -14]].map(([x, y]) => disc(x, y, 7.5)).join('')], [GOLD, disc(50, -11, 6.5)]),
  thing('scarf', 'neck', [GREEN, 'M58 88h13l2 22H60z'], [WHITE, 'M59 100h13v5H60z'], [GREEN, 'M16 80q34 10 68 0l-3 11q-31 9-62 0z']),
  thing('pirate', 'head', [DARK, 'M14 23q0-14 12-14 6-22 24-22t24 22q12 0 12 14z'], [WHITE, star(50, 5, 12)]),
  thing('ladybird', 'side', ['', 'M-14 104v5M-5 104v5M3 104v5M11 94l2-7'], [DARK, disc(9, 99, 5.5)], [RED, 'M-22 104c0-25 29-25 29 0z'], [DARK, disc(-14, 98, 1.3) + disc(-7, 92, 1.3) + disc(-1, 99, 1.3)]),
  thing('moustache', 'face', [BROWN, 'M50 57c-12-10-16 8-29-1 2 15 22 14 29 6 7 8 27 9 29-6-13 9-17-9-29 1']),
  thing('kite', 'hand', ['', 'M102 42q10-8 5-20'], [BLUE, 'M107 24L95-6l20-13 14 19z'], [RED, 'M107 24l6-27L95-6zM113-3l2-16 14 19z']),
  thing('chef', 'head', [WHITE, 'M31 22V4C10 0 20-24 37-17c5-13 21-13 26 0 17-7 27 17 6 21v18zM31 12h38M43 4v-8M57 4v-8']),
  thing('skates', 'feet', [PURPLE, BOOTS], [GOLD, [26, 38, 62, 74].map((x) => disc(x, 113, 3.5)).join('')]),
  thing('cat', 'side', [ORANGE, 'M-12 109q-13 0-10-14 5-2 4 4t6 4M-13 109q0-16 11-16t11 16z'], [ORANGE, 'M-13 74l8 5h6l8-5 2 14q-1 9-13 9t-13-9z'], ['', 'M-7 86v1M3 86v1M-4 91l2 1 2-1']),
  thing('mask', 'face', [RED, 'M10 27q20-6 40 2 20-8 40-2v20q-14 16-40 5-26 11-40-5z' + disc(35, 41, 9.5) + disc(65, 41, 9.5)]),
  thing('wizard', 'head', [PURPLE, 'M30 16q10-34 24-45l16 8-10 1q2 20 10 36z'], [PURPLE, 'M15 21q35-17 70 0-35 8-70 0'], [GOLD, star(50, -2, 9)]),
  thing('wand', 'hand', [PURPLE, 'M99 43l7-36 4 1-7 36z'], [GOLD, star(109, -2, 17)]),
  thing('frog', 'side', [GREEN, 'M-21 109l5-4q-7-10 1-16c-2-12 10-12 9-3h6c-1-9 11-9 9 3q8 6 1 16l5 4z'], ['', 'M-10 86v1M4 86v1M-11 95q8 7 16 0']),
  thing('viking', 'head', [WHITE, 'M29 13Q11 9 18-15q3 15 17 16zM71 13Q89 9 82-15Q79 0 65 1z'], [GREY, 'M25 18q2-24 25-24t25 24z'], [BROWN, 'M22 15h56v8H22z']),
  thing('shades', 'face', [DARK, 'M12 31h76v5h-5q0 19-16 19T52 38h-4q2 17-15 17T17 36h-5z'], [WHITE, 'M25 44l7-9h6l-9 12zM60 44l7-9h6l-9 12z']),
  thing('medal', 'neck', [BLUE, 'M28 78h11l11 10 11-10h11L50 97z'], [GOLD, disc(50, 99, 10)], [ORANGE, star(50, 99, 5)]),
  thing('robot', 'side', ['', 'M-8 105v5M2 105v5M-12 99l-7 4M6 99l7-5'], [BLUE, 'M-12 96H6v10h-18z'], [GREY, 'M-15 81H9v15h-24zM-3 81v-4'], [RED, disc(-3, 75, 2.5)], ['', 'M-8 86v1M2 86v1M-6 92h6']),
  thing('crown', 'head', [GOLD, 'M26 22L19-10 37 3l13-20L63 3l18-13-7 32z'], [RED, disc(50, 11, 4.5)], [BLUE, disc(35, 13, 3) + disc(65, 13, 3)]),
  thing('owl', 'side', ['', 'M-8 106v4M0 106v4'], [BROWN, 'M-17 75l7 5h12l7-5q7 32-13 32t-13-32'], [WHITE, disc(-10, 88, 5.5) + disc(2, 88, 5.5)], [GOLD, 'M-7 94h6l-3 5z'], ['', 'M-10 88v.1M2 88v.1']),
  thing('rocket', 'hand', [ORANGE, 'M98 30l6 14 6-14z'], [RED, 'M96 12l-9 20 11-3h12l11 3-9-20z'], [WHITE, 'M97 30Q88 0 104-20q16 20 7 50z'], [BLUE, disc(104, 3, 5)]),
  thing('trophy', 'hand', ['', 'M91 0q-12 0-7 10t11 6M117 0q12 0 7 10t-11 6'], [GOLD, 'M91-6h26q0 26-10 29v9h-6v-9Q91 20 91-6'], [BROWN, 'M94 32h20v8H94z'], [WHITE, star(104, 6, 6)]),
];

/** What stars and gems let a child pick. Neighbours go in different places, so that a choice of three is a real one. */
// prettier-ignore
export const TREASURES: Thing[] = [
  thing('bobble', 'head', [RED, 'M25 18q0-27 25-27t25 27z'], [WHITE, 'M22 13h56v10H22z' + disc(50, -15, 8)]),
  thing('lolly', 'hand', ['', 'M103 42V14'], [PINK, disc(103, 0, 17)], ['', 'M103 0q5 0 4 5t-10 2-1-13 18 1']),
  thing('fish', 'side', [BLUE, 'M-12 94l-12-10v20z'], [BLUE, 'M-14 94q14-20 28 0-14 20-28 0'], ['', 'M6 92v.1M-2 88q-3 6 0 12']),
  thing('beads', 'neck', [PURPLE, [[26, 82], [42, 92], [58, 92], [74, 82]].map(([x, y]) => disc(x, y, 4.5)).join('')], [PINK, disc(33, 88, 4.5) + disc(50, 95, 6) + disc(67, 88, 4.5)]),
  thing('antennae', 'head', ['', 'M38 19q0-16-9-25M62 19q0-16 9-25'], [GREEN, disc(27, -12, 8) + disc(73, -12, 8)]),
  thing('flippers', 'feet', [GREEN, 'M41 95v15H12l8-4-4-5 15 0v-6zM59 95v15h29l-8-4 4-5-15 0v-6z']),
  thing('flag', 'hand', ['', 'M102 42V-18'], [GREEN, 'M102-18l30 12-30 12z'], [WHITE, star(111, -6, 5)]),
  thing('mouse', 'side', ['', 'M-14 106q-12 2-9-9'], [GREY, 'M-15 108q0-20 16-16l14 12-3 4z'], [PINK, disc(0, 89, 6) + disc(15, 104, 2)], ['', 'M7 100v.1']),
  thing('nose', 'face', [RED, disc(50, 56, 9)]),
  thing('top-hat', 'head', [DARK, 'M32 16l-3-38h42l-3 38zM18 16h64v7H18z'], [RED, 'M31 5h38l-1 10H32z']),
  thing('umbrella', 'hand', ['', 'M103 6v34q-1 7-7 3'], [PURPLE, 'M78 8q2-26 25-26t25 26q-8-7-16 0-9-7-18 0-8-7-16 0']),
  thing('turtle', 'side', [GOLD, 'M-17 103h6v6h-6zM-2 103h6v6h-6z' + disc(11, 97, 5.5)], [GREEN, 'M-22 104c0-25 29-25 29 0z'], ['', 'M-13 104l2-9h7l3 9M12 96v.1']),
  thing('tie', 'neck', [BLUE, 'M47 88l-5 18 8 9 8-9-5-18z'], [BLUE, 'M44 80h12l-3 8h-6z']),
  thing('cowboy', 'head', [BROWN, 'M31 16q0-32 12-27l7 3 7-3q12-5 12 27z'], [BROWN, 'M10 6q40 18 80 0-4 18-40 18T10 6']),
  thing('football', 'side', [WHITE, disc(-4, 94, 15)], [DARK, 'M-4 88l6 4-2 7h-8l-2-7z'], ['', 'M-4 88v-8M2 92l8-3M0 99l5 7M-8 99l-5 7M-10 92l-8-3']),
  thing('guitar', 'hand', [BROWN, 'M106 16l12-34 6 2-12 34z'], [ORANGE, 'M102 12q-10 2-8 11-12 14 4 21t19-11q8-6 0-15z'], [DARK, disc(106, 27, 3.5)]),
  thing('whiskers', 'face', [PINK, 'M44 54h12l-6 7z'], ['', 'M36 58L8 53M36 62L8 67M64 58l28-5M64 62l28 5']),
  thing('unicorn', 'head', [PINK, 'M24 21l2-20 14 18zM76 21L74 1 60 19z'], [GOLD, 'M42 20l8-48 8 48z'], ['', 'M44 10l11-5M47-4l6-3']),
  thing('skis', 'feet', [ORANGE, BOOTS], [BLUE, 'M47 110v5H16q-7-1-8-9l8 4zM53 110v5h31q7-1 8-9l-8 4z']),
  thing('penguin', 'side', [ORANGE, 'M-13 106h20v4h-20z'], [DARK, 'M-16 106q-3-32 13-32t13 32z'], [WHITE, 'M-10 106q-2-24 7-24t7 24z'], [ORANGE, 'M-6 90h6l-3 4z'], ['', 'M-6 87v.1M0 87v.1']),
  thing('paintbrush', 'hand', [BROWN, 'M99 43l5-35 6 1-5 35z'], [GREY, 'M102 2l11 2-2 8-8-2z'], [PURPLE, 'M102 2q-2-14 11-22-2 10 3 15l-3 9z']),
  thing('headphones', 'head', [BLUE, 'M10 36C8-14 92-14 90 36h-6C84-4 16-4 16 36z'], [RED, 'M3 30h11v24H3zM86 30h11v24H86z']),
  thing('rosette', 'neck', [RED, 'M44 94l-6 18 8-3 4-11 4 11 8 3-6-18z'], [GOLD, star(50, 90, 13)]),
  thing('dragon', 'side', [RED, 'M-10 96l-8-18 14 7z'], [GREEN, 'M-24 100q8 6 12-3 4-6 10-5V80l4 3q13-2 13 8H6q5 18-6 18-20 0-24-9'], ['', 'M4 86v.1']),
];

export const THINGS = [...STAGE_PRIZES, ...TREASURES];

export function thingWith(id: string): Thing | undefined {
  return THINGS.find((known) => known.id === id);
}

/** Takes and gives Child.wears: ids between spaces. What is worn comes off, and anything else takes over its place. */
export function toggled(wears: string, { id, place }: Thing): string {
  const worn = wears.split(' ').filter(Boolean);
  const others = worn.filter((other) => thingWith(other)?.place !== place);
  return (worn.includes(id) ? others : [...others, id]).join(' ');
}

export function isWorn(wears: string, { id }: Thing): boolean {
  return wears.split(' ').includes(id);
}
