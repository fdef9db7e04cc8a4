import { useLayoutEffect, useState } from 'preact/hooks';
import { afterPaint } from '../after-paint.ts';

/** A hook that gives a module once it has been needed and has come. Play never waits for it, and goes on if it fails. */
export function later<Module>(load: () => Promise<Module>): (isNeeded?: boolean) => Module | undefined {
  let loaded: Module | undefined;
  return (isNeeded = true) => {
    const [, setLoaded] = useState(loaded);
    useLayoutEffect(() => {
      if (!isNeeded || loaded) return;
      afterPaint(() =>
        load().then(
          (module) => setLoaded((loaded = module)),
          () => undefined,
        ),
      );
    }, [isNeeded]);
    return loaded;
  };
}

export const useThings = later(() => import('./drawn-things.tsx'));
