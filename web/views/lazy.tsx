import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useWords } from '../words.ts';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => VNode {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const t = useWords();
    const [state, setState] = useState<'loaded' | 'failed'>();
    useLayoutEffect(() => {
      load().then(
        (module) => {
          Loaded = module.default;
          setState('loaded');
        },
        () => setState('failed'),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state !== 'failed') return <div class="spinner" />;
    return (
      <p class="note warning" role="alert">
        {t('notLoaded')}
      </p>
    );
  };
}
