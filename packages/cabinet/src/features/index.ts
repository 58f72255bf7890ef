import type { Machine } from '../machine.js';
import { EntryController } from './entry.js';
import { GamepadController } from './gamepad.js';
import { aboveActions, cornerTemplate, moreActions, notes } from './panel-parts.js';
import { ProgressController } from './progress.js';
import { replayBarTemplate } from './replay-bar.js';
import { ReplayController } from './replay.js';
import { RewindController } from './rewind.js';
import { SavesController } from './saves.js';
import { ScoresController } from './scores.js';
import { SettingsDialogController } from './settings-dialog.js';
import { SharingController } from './sharing.js';
import { SoundController } from './sound.js';
import { StorageController } from './storage.js';
import { StoredSettingsController } from './stored-settings.js';
import { cornerStyles } from './styles/corner.js';
import { dialogStyles } from './styles/dialog.js';
import { marqueeStyles } from './styles/marquee.js';
import { padStyles } from './styles/pad.js';
import { panelStyles } from './styles/panel.js';
import { replayStyles } from './styles/replay.js';
import { touchPadTemplate } from './touch-pad.js';
import { VibrationController } from './vibration.js';

const STYLES = [panelStyles, dialogStyles, marqueeStyles, padStyles, cornerStyles, replayStyles];

/** The parts of a cabinet that load after its first frame, and what they add to its template. */
export class Extras {
  readonly machine: Machine;
  // Controllers connect, and hear of ticks and phases, in this order.
  readonly storage: StorageController;
  readonly storedSettings: StoredSettingsController;
  readonly entry: EntryController;
  readonly rewind: RewindController;
  readonly replay: ReplayController;
  readonly sound: SoundController;
  readonly scores: ScoresController;
  readonly saves: SavesController;
  readonly progress: ProgressController;
  readonly sharing: SharingController;
  readonly gamepad: GamepadController;
  readonly vibration: VibrationController;
  readonly settingsDialog: SettingsDialogController;

  constructor(machine: Machine) {
    this.machine = machine;
    this.storage = new StorageController(this);
    this.storedSettings = new StoredSettingsController(this);
    this.entry = new EntryController(this);
    this.rewind = new RewindController(this);
    this.replay = new ReplayController(this);
    this.sound = new SoundController(this);
    this.scores = new ScoresController(this);
    this.saves = new SavesController(this);
    this.progress = new ProgressController(this);
    this.sharing = new SharingController(this);
    this.gamepad = new GamepadController(this);
    this.vibration = new VibrationController(this);
    this.settingsDialog = new SettingsDialogController(this);
    const sheets = STYLES.flatMap(({ styleSheet }) => styleSheet ?? []);
    machine.host.shadowRoot?.adoptedStyleSheets.push(...sheets);
  }

  aboveActions(): unknown {
    return aboveActions(this);
  }

  moreActions(): unknown {
    return moreActions(this);
  }

  notes(): unknown {
    return notes(this);
  }

  /** What goes over the game. */
  layers(): unknown {
    return [
      cornerTemplate(this),
      touchPadTemplate(this),
      replayBarTemplate(this),
      this.settingsDialog.render(),
    ];
  }
}
