/** Whether the browser may erase what the page has stored, and the browser's own offer to install the page. */
import { useEffect, useState } from 'preact/hooks';

/** Chromium makes it once, early in a visit. Safari has none. */
export let installOffer: (Event & { prompt(): Promise<unknown> }) | undefined;

addEventListener('beforeinstallprompt', (offer) => (installOffer = offer as typeof installOffer));

/** Firefox puts this to the user, so it waits until there is something to keep. */
export function askToLast(): void {
  navigator.storage?.persist().catch(() => undefined);
}

/** Safari spares an app on the home screen, whatever it answers when it is asked for lasting storage. */
async function isLasting(): Promise<boolean> {
  return matchMedia('(display-mode: standalone)').matches || (await navigator.storage.persisted());
}

/** False until the browser has answered. One that cannot be asked, as over plain http, promises nothing. */
export function useMayBeErased(): boolean {
  const [mayBeErased, setMayBeErased] = useState(false);
  useEffect(() => {
    isLasting().then(
      (lasts) => setMayBeErased(!lasts),
      () => setMayBeErased(true),
    );
  }, []);
  return mayBeErased;
}
