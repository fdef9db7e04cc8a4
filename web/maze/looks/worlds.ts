/** The scenery of the five school years, in their order. */
import { BLUE, GOLD, GREEN, GREY, ORANGE, PINK, RED, WHITE, disc } from '../../views/shapes.ts';
import type { Sprite } from './drawing.tsx';

export interface World {
  name: string;
  /** One for each of its looks. Neighbours differ well, since they follow each other. */
  hues: number[];
  /** The corners of a tile, and how light the ground between tiles is, as CSS gives them. */
  corners: string;
  lightness: string;
  /** It runs along the foot of the page, on a grid of 120 by 40, and repeats. */
  skyline: string;
  sprites: Sprite[];
}

const FLOWER: Sprite = [
  [PINK, 'M8.5 7a4 4 0 117 0 4 4 0 112.3 6.7A4 4 0 1112 18a4 4 0 11-5.8-4.3A4 4 0 118.5 7'],
  [GOLD, disc(12, 12, 3)],
];
const TOADSTOOL: Sprite = [
  [WHITE, 'M9 13l-1 9h8l-1-9'],
  [RED, 'M2 14a10 11 0 0120 0z'],
  [WHITE, disc(8, 10, 1.6) + disc(15, 8.5, 1.6)],
];
const BUTTERFLY: Sprite = [
  [ORANGE, 'M12 12C4-3-4 10 7 13c-7 8 3 11 5 2 2 9 12 6 5-2C28 10 20-3 12 12'],
  ['', 'M12 19V8l-2-4m2 4l2-4'],
];
const FISH: Sprite = [
  [ORANGE, 'M1 12q8-13 17-2l5-4v12l-5-4q-9 11-17-2'],
  ['', 'M6 11v.1M10 8q2 4 0 8'],
];
const BOAT: Sprite = [
  [WHITE, 'M12 17V1l9 13h-9M12 5l-7 9h7'],
  [RED, 'M2 17h20l-4 5H6z'],
];
const WHALE: Sprite = [
  [BLUE, 'M1 16C1 5 14 7 17 15l2-3-2-4 3.5 1.5L23 8c0 18-22 15-22 8'],
  ['', 'M6 15v.1M8 8V5L5 3m3 2l3-2'],
];
const CACTUS: Sprite = [[GREEN, 'M9 23v-7q-7 0-7-8h4q0 4 3 4V4a3 3 0 016 0v6q3 0 3-4h4q0 8-7 8v9z']];
const PYRAMID: Sprite = [
  [GOLD, 'M1 20L12 3l3 19z'],
  [ORANGE, 'M12 3l11 15-8 4z'],
];
const CAMEL: Sprite = [[ORANGE, 'M2 22V11q3-8 6-1 3-7 6 0l2 1 1-8 6 2v2h-3l-1 7-4 2v6h-3v-6H5v6z']];
const TOWER: Sprite = [
  [GREY, 'M6 22V10L4 8V2h4v3h2V2h4v3h2V2h4v6l-2 2v12z'],
  [ORANGE, 'M9.5 22v-5a2.5 2.5 0 015 0v5z'],
];
const SHIELD: Sprite = [
  [BLUE, 'M3 3h18q1 14-9 20Q2 17 3 3'],
  [GOLD, 'M4.5 13L12 7l7.5 6-2 4-5.5-5-5.5 5z'],
];
const CROWN: Sprite = [
  [GOLD, 'M4 20L2 6l6 5 4-8 4 8 6-5-2 14z'],
  [RED, disc(12, 15, 2)],
];
const PLANET: Sprite = [
  [ORANGE, disc(12, 12, 7)],
  [GOLD, 'M5 12c-9 8 3 8 10 2s12-10 2-7c5 0-11 12-12 5'],
];
const ROCKET: Sprite = [
  [RED, 'M8 12l-5 8 6-2 3 5 3-5 6 2-5-8'],
  [WHITE, 'M8 18Q5 7 12 1q7 6 4 17z'],
  [BLUE, disc(12, 9, 2)],
];
const MOON: Sprite = [[GOLD, 'M12 2a10 10 0 1010 12A8 8 0 0112 2']];

export const WORLDS: World[] = [
  {
    name: 'garden',
    hues: [105, 335, 80, 25],
    corners: '0.6em 0.15em',
    lightness: '40%',
    skyline: 'M0 14q20-16 44 0 14-10 30-2t46 2',
    sprites: [FLOWER, TOADSTOOL, BUTTERFLY],
  },
  {
    name: 'sea',
    hues: [205, 170, 230, 188],
    corners: '0.15em 0.15em 0.6em 0.6em',
    lightness: '40%',
    skyline: 'M0 8q15 14 30 0 15 14 30 0 15 14 30 0 15 14 30 0',
    sprites: [FISH, BOAT, WHALE],
  },
  {
    name: 'desert',
    hues: [40, 10, 60, 290],
    corners: '0.5em / 0.18em',
    lightness: '46%',
    skyline: 'M0 20h8L30 2l20 17L62 9l14 11q22-12 44 0',
    sprites: [CACTUS, PYRAMID, CAMEL],
  },
  {
    name: 'castle',
    hues: [275, 215, 350, 150],
    corners: '0.06em',
    lightness: '34%',
    skyline: 'M0 16h10v5h10v-5h10v5h10V8l10-8 10 8v13h10v-5h10v5h10v-5h10v5h10v-5h10',
    sprites: [TOWER, SHIELD, CROWN],
  },
  {
    name: 'space',
    hues: [235, 320, 190, 285],
    corners: '0.15em 0.5em',
    lightness: '18%',
    skyline: 'M0 18q14 0 20-8 12 6 24 0 6 8 30 8l5-5q8 4 16 0 6 5 25 5',
    sprites: [PLANET, ROCKET, MOON],
  },
];
