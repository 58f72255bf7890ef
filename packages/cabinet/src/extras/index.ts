import { html, nothing } from 'lit';
import type { Machine } from '../machine.js';
import { actionButton } from '../templates/buttons.js';
import { GamepadController } from './gamepad.js';
import { levelChoiceTemplate } from './level-choice.js';
import { ProgressController } from './progress.js';
import { resultTemplate } from './result.js';
import { ScoresController } from './scores.js';
import { SettingsDialogController } from './settings-dialog.js';
import { SoundController } from './sound.js';
import { StorageController } from './storage.js';
import { StoredSettingsController } from './stored-settings.js';
import { extraStyles } from './styles.js';
import { touchPadTemplate } from './touch-pad.js';
import { VibrationController } from './vibration.js';

/** The parts of a cabinet that load after its first frame, and what they add to its template. */
export class Extras {
  readonly machine: Machine;
  readonly storage: StorageController;
  readonly storedSettings: StoredSettingsController;
  readonly scores: ScoresController;
  readonly progress: ProgressController;
  readonly sound: SoundController;
  readonly gamepad: GamepadController;
  readonly vibration: VibrationController;
  readonly settingsDialog: SettingsDialogController;

  constructor(machine: Machine) {
    this.machine = machine;
    this.storage = new StorageController(this);
    this.storedSettings = new StoredSettingsController(this);
    this.scores = new ScoresController(this);
    this.progress = new ProgressController(this);
    this.sound = new SoundController(this);
    this.gamepad = new GamepadController(this);
    this.vibration = new VibrationController(this);
    this.settingsDialog = new SettingsDialogController(this);
    const { styleSheet } = extraStyles;
    if (styleSheet) machine.host.shadowRoot?.adoptedStyleSheets.push(styleSheet);
  }

  /** Goes above a panel's main buttons. */
  aboveActions(): unknown {
    const { phase } = this.machine.play;
    if (phase === 'ready') return levelChoiceTemplate(this);
    return phase === 'over' ? resultTemplate(this) : nothing;
  }

  /** Goes among the lesser buttons below them. */
  moreActions(): unknown {
    const { machine } = this;
    return machine.play.phase === 'over'
      ? nothing
      : actionButton(machine, 'Settings', () => this.settingsDialog.open());
  }

  /** Goes at the foot of a panel. */
  notes(): unknown {
    const { problem } = this.storage;
    return problem
      ? html`<p class="note warning" role="status">Scores are not being saved. ${problem}</p>`
      : nothing;
  }

  /** Goes over the game. */
  layers(): unknown {
    const { marks } = this.scores;
    return [
      marks ? html`<p part="marks" class="marks">${marks}</p>` : nothing,
      touchPadTemplate(this),
      this.settingsDialog.render(),
    ];
  }
}
