import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-sync'];

export const SIZES = {
  phone: { viewport: { width: 390, height: 760 }, hasTouch: true },
  tablet: { viewport: { width: 1024, height: 768 }, hasTouch: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};

/** The browser that CHROMIUM names, or the first on PATH. */
function launchOptions(flags = []) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath =
    process.env.CHROMIUM ?? NAMES.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  if (!executablePath) throw new Error('No Chromium on PATH. Install it, or set CHROMIUM to its path.');
  return { executablePath, args: [...QUIET, ...flags] };
}

export const launchChromium = (flags = []) => chromium.launch(launchOptions(flags));

/** A browser that keeps its storage in this folder, as a user's does. */
export const launchProfile = (folder) =>
  chromium.launchPersistentContext(folder, {
    ...launchOptions(),
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
