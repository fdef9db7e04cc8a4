/** What a cheap camera makes of a screen: tilted, blurred, washed out and noisy. A model, with no real camera behind it. */
import { writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import jsQR from 'jsqr';

const [WIDTH, HEIGHT] = [1280, 720];
const [DARK, LIGHT, ROOM, NOISE] = [70, 200, 110, 6];
const PICTURES_A_SECOND = 15;

/** A picture has `lightAt(x, y)`, from 0 to 1, and its width and height. */
export function pictureOfPng(png) {
  const { width, height, data, channels } = decode(png);
  return { width, height, lightAt: (x, y) => data[(y * width + x) * channels + 1] / 255 };
}

export function pictureOfQr(rows) {
  return { width: rows.length, height: rows.length, lightAt: (x, y) => (rows[y][x] ? 0 : 1) };
}

function blurred(pixels, sigma, step) {
  const weights = [-3, -2, -1, 0, 1, 2, 3].map((by) => Math.exp(-((by / sigma) ** 2) / 2));
  const total = weights.reduce((sum, weight) => sum + weight);
  const result = new Float32Array(pixels.length).fill(ROOM);
  for (let at = 3 * step; at < pixels.length - 3 * step; at++) {
    let sum = 0;
    for (let by = -3; by <= 3; by++) sum += weights[by + 3] * pixels[at + by * step];
    result[at] = sum / total;
  }
  return result;
}

/**
 * Grey pixels. The picture is `fill` of the camera's height, is turned by `roll` degrees, and is seen from `yaw`
 * degrees to one side, at four times its height. `blur` is a Gaussian's sigma in pixels.
 */
export function photograph(picture, { fill = 0.7, roll = 8, yaw = 15, blur = 1.2 } = {}) {
  const [turn, side] = [roll, yaw].map((degrees) => (degrees * Math.PI) / 180);
  const [cos, sin, tall] = [Math.cos(turn), Math.sin(turn), fill * HEIGHT];
  const sharp = new Float32Array(WIDTH * HEIGHT).fill(ROOM);
  for (let at = 0; picture && at < sharp.length; at++) {
    const [across, down] = [((at % WIDTH) - WIDTH / 2) / tall, (Math.floor(at / WIDTH) - HEIGHT / 2) / tall];
    const [u, v] = [across * cos + down * sin, down * cos - across * sin];
    const along = u / (Math.cos(side) - (u * Math.sin(side)) / 4);
    const x = Math.floor(along * picture.height + picture.width / 2);
    const y = Math.floor((v * (1 + (along * Math.sin(side)) / 4) + 0.5) * picture.height);
    if (x >= 0 && y >= 0 && x < picture.width && y < picture.height)
      sharp[at] = DARK + (LIGHT - DARK) * picture.lightAt(x, y);
  }
  let state = 1;
  const noise = () => ((state = (state * 48_271) % 2_147_483_647) % (2 * NOISE + 1)) - NOISE;
  return Uint8Array.from(blurred(blurred(sharp, blur, 1), blur, WIDTH), (light) => light + noise());
}

export function textIn(grey, width = WIDTH) {
  const rgba = new Uint8ClampedArray(grey.length * 4).map((_, at) => grey[at >> 2]);
  return jsQR(rgba, width, grey.length / width)?.data;
}

/**
 * Writes a film for Chromium's fake camera, and gives the flags that play it. Each tablet is a list of pictures,
 * which it shows in turn for 200 ms each, and is held up for `seconds` after a second of the empty room. The first
 * third of each turn is spoilt by the picture before.
 */
export function filmTablets(path, tablets, seconds = 2) {
  const room = photograph(undefined);
  const pictures = tablets.flatMap((tablet) => {
    const shots = tablet.map((picture) => photograph(picture));
    const shot = (turn) => shots.at((turn % shots.length) - 1);
    const mixed = shots.map((_, turn) => shot(turn + 1).map((light, at) => (light + shot(turn)[at]) / 2));
    const held = Array.from({ length: seconds * 5 }, (_, turn) => [
      mixed[turn % shots.length],
      shot(turn + 1),
      shot(turn + 1),
    ]);
    return [...Array(PICTURES_A_SECOND).fill(room), ...held.flat()];
  });
  const [mark, noColour] = [Buffer.from('FRAME\n'), Buffer.alloc((WIDTH * HEIGHT) / 2, 128)];
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F${PICTURES_A_SECOND}:1 Ip A1:1 C420jpeg\n`);
  writeFileSync(path, Buffer.concat([header, ...pictures.flatMap((grey) => [mark, grey, noColour])]));
  return [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${path}`,
  ];
}
