import { readChallenge, STANDARD_MODE, type RunManager } from '@lilypad-arcade/runs';
import type { Game } from '../game.js';
import { whileConnected } from './connection.js';
import type { CabinetHost } from './properties.js';

interface LinkSetup {
  game: Game;
  runs: RunManager;
}

/** The address of this page with a query after its `#`, which no server sees. */
export function pageLink(query: URLSearchParams, address: string = location.href): string {
  const url = new URL(address);
  url.hash = `${url.hash.replace(/\?.*/s, '')}?${query.toString()}`;
  return url.href;
}

/** All that a link has in its query, before and after its `#`. It may be a bare query too. */
export function queryOf(link: string): URLSearchParams {
  if (!/[?#]/.test(link)) return new URLSearchParams(link);
  const queries = link.split('#').map((part) => /\?(.*)/s.exec(part)?.[1]);
  return new URLSearchParams(queries.reverse().join('&'));
}

/** Requests the challenge that the element's link holds. */
export class LinkReader {
  damaged = false;
  readonly #host: CabinetHost;
  readonly #setup: LinkSetup;
  #known: string | undefined;
  #hadChallenge = false;

  constructor(host: CabinetHost, setup: LinkSetup) {
    this.#host = host;
    this.#setup = setup;
    whileConnected(host, (signal) =>
      addEventListener('hashchange', () => host.requestUpdate(), { signal }),
    );
  }

  read(): void {
    const link = this.#host.link ?? location.hash;
    if (link === this.#known) return;
    this.#known = link;
    this.damaged = false;
    const { game, runs } = this.#setup;
    const rival = readChallenge(queryOf(link));
    // A host that takes a challenge away means it. The page's `#` may only have moved to an anchor.
    if (this.#hadChallenge && this.#host.link !== undefined) runs.select({ kind: 'normal' });
    this.#hadChallenge = rival !== undefined;
    if (!rival) return;

    const modes = game.modes?.map(({ id }) => id) ?? [STANDARD_MODE];
    if (rival === 'damaged') this.damaged = true;
    // It may be meant for another game on the same page.
    else if (rival.game !== game.rules.id)
      this.damaged = !customElements.get(`arcade-${rival.game}`);
    else if (modes.includes(rival.mode)) runs.select({ kind: 'challenge', rival });
    else this.damaged = true;
  }
}
