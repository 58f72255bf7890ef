import type { ArcadeCabinet } from './cabinet.js';
import { ControlsController } from './controllers/controls.js';
import { FocusController } from './controllers/focus.js';
import { FullscreenController } from './controllers/fullscreen.js';
import { PictureController } from './controllers/picture.js';
import { PlayController } from './controllers/play.js';
import { ReadoutController } from './controllers/readout.js';
import { ScoresController } from './controllers/scores.js';
import { SettingsController } from './controllers/settings.js';
import { SoundController } from './controllers/sound.js';
import { StorageController } from './controllers/storage.js';
import type { Game } from './game.js';

/** The inside of a cabinet: its controllers, which reach each other through this. */
export class Machine {
  readonly host: ArcadeCabinet;
  readonly storage: StorageController;
  readonly settings: SettingsController;
  readonly picture: PictureController;
  readonly controls: ControlsController;
  readonly play: PlayController;
  readonly readout: ReadoutController;
  readonly scores: ScoresController;
  readonly sound: SoundController;
  readonly focus: FocusController;
  readonly fullscreen: FullscreenController;

  constructor(host: ArcadeCabinet) {
    this.host = host;
    // Controllers connect and update in this order.
    this.storage = new StorageController(this);
    this.settings = new SettingsController(this);
    this.picture = new PictureController(this);
    this.controls = new ControlsController(this);
    this.play = new PlayController(this);
    this.readout = new ReadoutController(this);
    this.scores = new ScoresController(this);
    this.sound = new SoundController(this);
    this.focus = new FocusController(this);
    this.fullscreen = new FullscreenController(this);
  }

  get game(): Game {
    return this.host.game;
  }
}
