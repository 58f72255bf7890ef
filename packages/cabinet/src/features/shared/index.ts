import type { EnteredRun } from '@lilypad-arcade/runs';
import { nothing } from 'lit';
import { adoptStyles, type Feature } from '../../feature.js';
import type { CabinetHost } from '../../host/properties.js';
import { msg } from '../../localize.js';
import { warningNote } from '../../ui/warning.js';
import type { Posting, PostingSetup } from './posting.js';

/** What the cabinet's other features tell shared scores, and take from it. */
export interface SharedScoresFeature extends Feature {
  enter: (run: EnteredRun) => void;
  rename: (id: string, name: string) => void;
  /** Its section of the settings dialog. */
  settings: () => unknown;
}

/** Fetches the code for shared scores once the host names a server. Runs are kept until it arrives. */
export function sharedScores(
  host: CabinetHost,
  setup: Omit<PostingSetup, 'isWanted'>,
): SharedScoresFeature {
  const isWanted = (): boolean => Boolean(host.server) && host.storage !== 'off';
  const early: EnteredRun[] = [];
  let posting: Posting | undefined;
  let state: 'idle' | 'loading' | 'failed' = 'idle';

  async function load(): Promise<void> {
    state = 'loading';
    const loaded = await import('./posting.js').catch(console.warn);
    host.requestUpdate();
    if (!loaded) return void (state = 'failed');
    posting = new loaded.Posting(host, { ...setup, isWanted });
    adoptStyles(host, posting);
    for (const run of early.splice(0)) posting.enter(run);
  }
  host.addController({ hostUpdate: () => state === 'idle' && isWanted() && load() });

  return {
    enter(run) {
      if (posting) posting.enter(run);
      else if (isWanted()) early.push(run);
      // The network may be back.
      if (state === 'failed') void load();
    },
    rename: (id, name) => posting?.rename(id, name),
    settings: () => posting?.settings(),
    details: () => posting?.details(),
    notes: () =>
      state === 'failed' && isWanted()
        ? warningNote(msg('Scores are not being shared. Reload the page to try again.'))
        : (posting?.notes() ?? nothing),
  };
}
