import { html, nothing } from 'lit';
import type { Machine } from '../machine.js';
import { levelChoiceTemplate } from './level-choice.js';
import { ProgressController } from './progress.js';
import { resultTemplate } from './result.js';
import { ScoresController } from './scores.js';
import { SoundController } from './sound.js';
import { StorageController } from './storage.js';
import { StoredSettingsController } from './stored-settings.js';
import { extraStyles } from './styles.js';

/** The parts of a cabinet that load after its first frame, and what they add to its panels. */
export class Extras {
  readonly machine: Machine;
  readonly storage: StorageController;
  readonly storedSettings: StoredSettingsController;
  readonly scores: ScoresController;
  readonly progress: ProgressController;
  readonly sound: SoundController;

  constructor(machine: Machine) {
    this.machine = machine;
    this.storage = new StorageController(this);
    this.storedSettings = new StoredSettingsController(this);
    this.scores = new ScoresController(this);
    this.progress = new ProgressController(this);
    this.sound = new SoundController(this);
    const { styleSheet } = extraStyles;
    if (styleSheet) machine.host.shadowRoot?.adoptedStyleSheets.push(styleSheet);
  }

  /** Goes above a panel's main buttons. */
  aboveActions(): unknown {
    const { phase } = this.machine.play;
    if (phase === 'ready') return levelChoiceTemplate(this);
    return phase === 'over' ? resultTemplate(this) : nothing;
  }

  /** Goes below them. */
  belowActions(): unknown {
    const { problem } = this.storage;
    return problem
      ? html`<p class="note warning" role="status">Scores are not being saved. ${problem}</p>`
      : nothing;
  }
}
