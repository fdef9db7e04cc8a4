import type { VNode } from 'preact';

/** Strokes on a grid of 24. */
const PATHS = {
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  code: 'M10 4L8 20M16 4l-2 16M5 9h15M4 15h15',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  help: 'M8 8a4 4 0 116 3.5c-1.5.8-2 1.5-2 3M12 19.5v.1',
  people: 'M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M3 20a6 6 0 0112 0M16 4.5a3.3 3.3 0 010 6M18 15a6 6 0 013 5',
  tiles: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  bulb: 'M9 16a6.5 6.5 0 116 0v1H9zM10 21h4',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
  rewind: 'M11 6l-7 6 7 6zM20 6l-7 6 7 6z',
  restart: 'M20 4v5h-5M20 9a8.3 8.3 0 10-.5 7',
  route: 'M4 4h14v8H6v8h14M17 17l3 3-3 3',
  home: 'M3 12l9-8 9 8M6 10v10h12V10',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  flame: 'M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2.5-5 .5 2 1.5 2 2 2 .5-3-.5-5 1.5-9z',
  tick: 'M5 13l5 5L20 7',
  flag: 'M6 21V3M6 4h13l-3 4.5 3 4.5H6',
  star: 'M12 3l2.8 5.8 6.2.8-4.6 4.4 1.2 6.3-5.6-3-5.6 3 1.2-6.3L3 9.6l6.2-.8z',
  clock: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  plug: 'M9 3v5M15 3v5M6 8h12v3a6 6 0 01-12 0zM12 17v4',
  handheld: 'M2 6h20v12H2zM9.5 9h5v6h-5zM5.7 12v.1M18.3 12v.1',
  joystick: 'M4 16h16v4H4zM12 16v-6M12 4a3 3 0 100 6 3 3 0 000-6M7 16v-2',
  one: 'M12 12v.1',
  two: 'M6 18v.1M18 6v.1',
  three: 'M5 19v.1M12 12v.1M19 5v.1',
  four: 'M6 6v.1M18 6v.1M6 18v.1M18 18v.1',
  five: 'M5 5v.1M19 5v.1M12 12v.1M5 19v.1M19 19v.1',
  book: 'M12 7C9 5 6 5 3 5v13c3 0 6 0 9 2 3-2 6-2 9-2V5c-3 0-6 0-9 2v13',
  target: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 8a4 4 0 100 8 4 4 0 000-8',
  crown: 'M5 19L3 7l5 4 4-6 4 6 5-4-2 12z',
  small: 'M8 8h8v8H8z',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M19 6a8 8 0 010 12',
  erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
