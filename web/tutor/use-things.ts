import { useEffect, useState } from 'preact/hooks';
import type * as drawn from './drawn-things.tsx';

let loaded: typeof drawn | undefined;

/** The drawings are fetched only for a child who has earned one. If that fails, the mascot goes bare. */
export function useThings(isNeeded: boolean): typeof drawn | undefined {
  const [, setLoaded] = useState(loaded);
  useEffect(() => {
    if (isNeeded && !loaded)
      import('./drawn-things.tsx').then(
        (things) => setLoaded((loaded = things)),
        () => undefined,
      );
  }, [isNeeded]);
  return loaded;
}
