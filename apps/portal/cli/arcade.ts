import { fileURLToPath } from 'node:url';
import { linkFor } from '@lilypad-arcade/arkanoid/questions';
import type { Serving } from './arguments.js';
import { askForScreen } from './screen.js';
import { serve, type Listener } from './serve.js';
import { GRACE_MS, stopOnSignal } from './signals.js';
import { createSite } from './site.js';
import { startTables } from './tables.js';

const SITE = fileURLToPath(new URL('../dist', import.meta.url));

/** Serves the site and its tables until a signal comes. */
export async function openArcade(serving: Serving): Promise<void> {
  const tables = await startTables(serving);
  let listener: Listener | undefined;
  const stop = async (): Promise<void> => {
    await listener?.stop(GRACE_MS);
    await tables.close();
  };
  try {
    // Listening comes first, so that nobody answers every question only to find the port taken.
    listener = await serve(createSite(SITE, tables.app), serving.host, serving.port);
    const link = serving.command === 'screen' ? linkFor(await askForScreen()) : '';
    stopOnSignal(stop);
    const lines = [...whereToGo(listener, link), tables.notice, 'Press Ctrl+C to close it.'];
    console.log(lines.join('\n'));
  } catch (error) {
    await stop();
    throw error;
  }
}

function whereToGo({ address, network }: Listener, link: string): string[] {
  const here = link
    ? `Your screen is at ${address}${link}`
    : `Lilypad Arcade is open at ${address}`;
  if (network?.length === 0)
    return [here, 'This machine has no address that other devices can use.'];
  return [here, ...(network ?? []).map((other) => `Other devices can use ${other}${link}`)];
}
