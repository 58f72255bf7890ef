import type { GameManifest } from '@lilypad-arcade/cabinet';
import { translate } from '@lilypad-arcade/cabinet/localize';
import { html } from 'lit';
import { afterPaint } from '../after-paint.js';
import { createCabinet } from '../create-cabinet.js';
import type { Page } from '../page.js';
import { serverAddress } from '../server-address.js';

const LINKED_ATTRIBUTES = ['seed', 'level', 'mode'];
/** The cabinet finds a challenge, a race or a replay in its `link`. */
const CABINET_PARAMETERS = [...LINKED_ATTRIBUTES, 'challenge', 'race', 'watch', 'debug'];

export async function playPage(
  entry: GameManifest,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<Page> {
  // It is the site's, and no concern of the game.
  query.delete('lang');
  const address = location.hash;
  const cabinet = await createCabinet(entry);
  cabinet.toggleAttribute('data-first-focus');
  cabinet.link = address;
  cabinet.server = serverAddress();
  for (const name of LINKED_ATTRIBUTES) {
    const value = query.get(name);
    if (value !== null) cabinet.setAttribute(name, value);
  }
  cabinet.toggleAttribute('debug', !/^(0|false|off|no)$/i.test(query.get('debug') ?? '0'));
  // Extensions hold up the first frame only when the link has something for them to read.
  const urgent = [...query.keys()].some((name) => !CABINET_PARAMETERS.includes(name));
  cabinet.toggleAttribute('fresh', urgent);
  async function extend(): Promise<void> {
    const [{ addExtras }, ...extensions] = await Promise.all([
      import('./play-extras.js'),
      ...(entry.extensions ?? []).map((load) => load()),
    ]);
    await addExtras(entry, cabinet, query, extensions, signal);
  }
  if (urgent) await extend();

  return {
    title: () => translate(entry.title),
    content: () => html`
      <main class="play" @arcade-exit=${() => (location.hash = '#/')}>
        <h1 class="unseen">${translate(entry.title)}</h1>
        ${cabinet}
      </main>
    `,
    mount() {
      if (!urgent) afterPaint(() => void extend().catch(console.warn));
    },
  };
}
