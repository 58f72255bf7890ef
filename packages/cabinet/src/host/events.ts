import type { Status } from '@lilypad-arcade/engine';
import { isInMainTable, type RunManager } from '@lilypad-arcade/runs';

/** What every cabinet event tells: which game, and how its run stands. */
export interface ArcadeEventDetail extends Status {
  /** The id of the game's rules. */
  game: string;
  /** It is `standard` in a game that has no modes. */
  mode: string;
  seed: number;
  /** False for practice, and for a daily, slowed or head-start run: those compare with no other. */
  ranked: boolean;
}

/** An event from a cabinet. It bubbles, also out of shadow roots. */
export type ArcadeEvent = CustomEvent<ArcadeEventDetail>;

/** The events that a cabinet fires. */
export interface ArcadeEventMap {
  'arcade-start': ArcadeEvent;
  'arcade-pause': ArcadeEvent;
  'arcade-resume': ArcadeEvent;
  'arcade-over': ArcadeEvent;
  'arcade-exit': ArcadeEvent;
}

declare global {
  interface GlobalEventHandlersEventMap extends ArcadeEventMap {}
}

const ANNOUNCED = ['start', 'pause', 'resume', 'over'];

/** Tells the page what happens to runs. Returns what wraps an exit, to tell of that too. */
export function announceRuns(host: EventTarget, runs: RunManager): (exit: () => void) => void {
  const detailOf = ({ run, rules, mode, terms }: RunManager): ArcadeEventDetail => ({
    ...(runs.guard(() => run?.status) ?? { score: 0, level: 0, lives: 0, outcome: 'playing' }),
    game: rules.id,
    mode,
    seed: run?.seed ?? 0,
    ranked: run !== undefined && isInMainTable(terms),
  });
  const announce = (name: string, detail: ArcadeEventDetail): boolean =>
    host.dispatchEvent(
      new CustomEvent(`arcade-${name}`, { detail, bubbles: true, composed: true }),
    );

  runs.subscribe((event) => {
    if (ANNOUNCED.includes(event.type)) announce(event.type, detailOf(runs));
    // The player sees a plain sentence; the page's console and monitoring get the exception.
    if (event.type === 'fail' && event.error.code === 'crashed') reportError(event.error.cause);
  });
  return (exit) => {
    const detail = detailOf(runs);
    exit();
    announce('exit', detail);
  };
}
