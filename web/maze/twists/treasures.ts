import type { Sprite } from '../looks/drawing.tsx';

export const TREASURES: Record<'gem' | 'key' | 'lock', Sprite> = {
  gem: [
    ['#2fd9f0', 'M6 4h12l5 6-11 12L1 10z'],
    ['#d9fbff', 'M12 4l4 6-4 12-4-12zM1 10h22'],
  ],
  key: [
    ['#ffc933', 'M12 10h11v8h-3v-3h-2v3h-3v-4h-3a6 6 0 110-4'],
    ['#fff', 'M4 12a2 2 0 104 0 2 2 0 10-4 0'],
  ],
  lock: [
    ['#cfcbe0', 'M6 11V8a6 6 0 0112 0v3h-3V8a3 3 0 00-6 0v3z'],
    ['#ffc933', 'M4 11h16v11H4z'],
    ['#2b2453', 'M11 19l.5-3a1.4 1.4 0 111 0l.5 3z'],
  ],
};
