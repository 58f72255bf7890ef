import {
  readChallenge,
  STANDARD_MODE,
  type Challenge,
  type GatedRunManager,
} from '@lilypad-arcade/runs';
import type { Game } from '../game.js';
import { whileConnected } from './connection.js';
import { readingsOf } from './link-reading.js';
import type { CabinetHost } from './properties.js';

interface LinkSetup {
  game: Game;
  runs: GatedRunManager;
}

/** The challenge in the first reading of a link whose check holds. */
export function challengeIn(link: string): ReturnType<typeof readChallenge> {
  const found = readingsOf(link).map(readChallenge).filter(Boolean);
  return found.find((rival) => rival !== 'damaged') ?? found[0];
}

/** Requests the challenge that the element's link holds, and makes play wait for any race in it. */
export class LinkReader {
  damaged = false;
  /** The challenge that it holds. */
  rival: Challenge | undefined;
  /** What each reading of it names to race. It is a new list for each new link. */
  races: string[] = [];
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
    const rival = challengeIn(link);
    this.races = readingsOf(link).flatMap((query) => query.getAll('race'));
    runs.waiting ||= this.races.length > 0;
    // A host that takes a challenge away means it. The page's `#` may only have moved to an anchor.
    if (this.#hadChallenge && this.#host.link !== undefined) runs.select({ kind: 'normal' });
    this.#hadChallenge = rival !== undefined || this.races.length > 0;
    this.rival = rival === 'damaged' ? undefined : rival;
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
