import { VERSUS_MODE } from '@lilypad-arcade/engine';
import { isRanked, type Persistence, type RunManager } from '@lilypad-arcade/runs';
import type { Effect } from '@lilypad-arcade/sound';
import { requestPersistence } from '@lilypad-arcade/storage';
import { html, nothing } from 'lit';
import type { Feature } from '../../feature.js';
import type { LocalBest } from '../../host/local-best.js';
import { usesBrowserStorage, type CabinetHost } from '../../host/properties.js';
import { msg } from '../../localize.js';
import { NameEntry, type NameSetup } from './name-entry.js';
import { resultTemplate, tableTemplate } from './result.js';
import { scoreStyles } from './styles.js';

/** It waits for the game's own last sound, and for the badge. */
const NEW_BEST_FANFARE: Effect = ['C5', 'E5', 'G5', 'C6', 'E6'].map((pitch, index) => ({
  wave: 'triangle',
  pitch,
  seconds: 0.18 + index * 0.08,
  delaySeconds: 1 + index * 0.09,
}));

interface ScoresSetup extends NameSetup {
  runs: RunManager;
  persistence: Pick<Persistence, 'top' | 'isNewBest' | 'rename'>;
  play: (effect: Effect) => void;
}

/** The high score, and a finished run's result, its place in the table and the field for a name. */
export function scores(host: CabinetHost, setup: ScoresSetup): Feature {
  const { runs, persistence, play } = setup;
  const name = new NameEntry(host, setup);
  let celebrated: string | undefined;
  /** Whether the browser has promised not to clear the storage. It is unknown until asked. */
  let persistent: boolean | undefined;

  function localResult(): LocalBest['result'] {
    const result = host.localBest?.result;
    return runs.phase === 'over' && result?.id === runs.id ? result : undefined;
  }
  const isNewBest = (): boolean => localResult()?.isNewBest ?? persistence.isNewBest;

  async function askToPersist(): Promise<void> {
    if (persistent !== undefined || !usesBrowserStorage(host)) return;
    persistent = await requestPersistence();
    host.requestUpdate();
  }

  host.addController({
    hostUpdated() {
      // Not during play, since a browser may ask the player.
      if (runs.phase === 'paused' || runs.phase === 'over') void askToPersist();
      if (!isNewBest() || celebrated === runs.id) return;
      celebrated = runs.id;
      play(NEW_BEST_FANFARE);
    },
  });

  return {
    styles: scoreStyles,
    get highScore() {
      return persistence.top[0]?.score ?? 0;
    },
    details() {
      if (runs.phase !== 'over' || !runs.run || runs.mode === VERSUS_MODE) return nothing;
      const { score } = runs.run.status;
      const note = host.localBest && (localResult()?.note ?? '');
      const result = resultTemplate(score, runs.terms, isNewBest(), note);
      if (!isRanked(runs.terms) || host.storage === 'off') return result;
      const own = { id: runs.id, score, name: name.draft };
      return [result, tableTemplate(persistence.top, own), name.render()];
    },
    notes: () =>
      persistent === false && persistence.isNewBest
        ? html`<p class="note reminder">
            ${msg('The browser may clear scores. Keep a backup from Settings.')}
          </p>`
        : nothing,
  };
}
