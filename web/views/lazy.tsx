import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { reloadIfOutdated } from '../outdated.ts';
import { useWords } from '../words.ts';

/** A component whose code is fetched when it is first shown, or ahead of that by `load`. */
export function lazy<Props extends object>(
  fetch: () => Promise<{ default: ComponentType<Props> }>,
): ((props: Props) => VNode) & { load: () => Promise<unknown> } {
  let Loaded: ComponentType<Props> | undefined;
  const load = async (): Promise<unknown> => (Loaded = (await fetch()).default);
  function Lazy(props: Props): VNode {
    const t = useWords();
    const [state, setState] = useState<'loaded' | 'failed'>();
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        () => setState('loaded'),
        () => reloadIfOutdated().finally(() => setState('failed')),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state !== 'failed') return <div class="spinner" />;
    return (
      <p class="note warning" role="alert">
        {t('notLoaded')}
      </p>
    );
  }
  return Object.assign(Lazy, { load });
}
