import type { RunManager } from '@lilypad-arcade/runs';
import { FULLSCREEN, PAUSE, REWIND } from './bindings.js';

/** What the player wants of the cabinet, by whichever key or button. */
export type Intent =
  'proceed' | 'restart' | 'pause' | 'escape' | 'back' | 'exit' | 'fullscreen' | 'rewind';

const INTENTS: Readonly<Record<string, Intent>> = {
  [PAUSE]: 'pause',
  [FULLSCREEN]: 'fullscreen',
  [REWIND]: 'rewind',
};

/** The intent of one of the cabinet's own actions. A game's action has none. */
export function intentOf(action: string | undefined): Intent | undefined {
  return action?.startsWith('cabinet:') ? INTENTS[action] : undefined;
}

interface RouterSetup {
  runs: RunManager;
  fullscreen: { readonly filling: boolean; toggle(): void; leave(): void };
  /** Makes keys go to the game. */
  focus: () => void;
  announceExit: (exit: () => void) => void;
  intercept: (intent: Intent) => boolean;
}

/** Makes the one function that decides what each intent does in each phase. */
export function createIntentRouter(setup: RouterSetup): (intent: Intent) => void {
  const { runs, fullscreen, focus, announceExit, intercept } = setup;
  const actions: Record<Exclude<Intent, 'rewind'>, () => unknown> = {
    // With an error there is no Play, which would give up a save for a run that cannot begin.
    proceed: () =>
      runs.phase === 'paused'
        ? runs.resume()
        : runs.phase === 'playing' || runs.error || runs.start(),
    restart: () => runs.start(),
    pause: () => (runs.phase === 'playing' ? runs.pause() : runs.resume()),
    escape: () => (fullscreen.filling ? fullscreen.leave() : runs.pause()),
    back: () => (runs.phase === 'paused' && !runs.error ? runs.resume() : actions.exit()),
    exit: () =>
      announceExit(() => {
        fullscreen.leave();
        runs.prepare();
      }),
    fullscreen: () => fullscreen.toggle(),
  };
  return (intent) => {
    if (intercept(intent) || intent === 'rewind') return;
    if (intent !== 'escape' && intent !== 'fullscreen') focus();
    actions[intent]();
  };
}
