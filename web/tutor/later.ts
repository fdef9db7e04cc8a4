import { useLayoutEffect, useState } from 'preact/hooks';
import { afterPaint } from '../after-paint.ts';

type Later<Module> = ((isNeeded?: boolean) => Module | undefined) & {
  load: () => Promise<Module | undefined>;
};

/**
 * A hook that gives a module once it has been needed and has come. Play never waits for it, and goes on if it fails.
 * `load` fetches it ahead.
 */
export function later<Module>(fetch: () => Promise<Module>): Later<Module> {
  let loaded: Module | undefined;
  const load = async (): Promise<Module | undefined> => (loaded = await fetch().catch(() => undefined));
  function useModule(isNeeded = true): Module | undefined {
    const [, setLoaded] = useState(loaded);
    useLayoutEffect(() => {
      if (isNeeded && !loaded) afterPaint(() => void load().then(setLoaded));
    }, [isNeeded]);
    return loaded;
  }
  return Object.assign(useModule, { load });
}

export const useThings = later(() => import('./drawn-things.tsx'));
