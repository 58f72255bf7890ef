import type { ArcadeCabinet } from './cabinet.js';
import { Controller } from './controllers/controller.js';
import { ControlsController } from './controllers/controls.js';
import { FocusController } from './controllers/focus.js';
import { FullscreenController } from './controllers/fullscreen.js';
import { PictureController } from './controllers/picture.js';
import { PlayController } from './controllers/play.js';
import { ReadoutController } from './controllers/readout.js';
import { SettingsController } from './controllers/settings.js';
import type { Extras } from './extras/index.js';
import type { Game } from './game.js';

/** The inside of a cabinet: its controllers, which reach each other through this. */
export class Machine {
  readonly host: ArcadeCabinet;
  // Controllers connect, and hear of ticks and phases, in this order.
  readonly settings: SettingsController = new SettingsController(this);
  readonly picture: PictureController = new PictureController(this);
  readonly controls: ControlsController = new ControlsController(this);
  readonly play: PlayController = new PlayController(this);
  readonly readout: ReadoutController = new ReadoutController(this);
  readonly focus: FocusController = new FocusController(this);
  readonly fullscreen: FullscreenController = new FullscreenController(this);
  readonly controllers: Controller[] = [];
  /** All that play can begin without. It loads after the first frame. */
  extras: Extras | undefined;
  extrasFailed = false;

  constructor(host: ArcadeCabinet) {
    this.host = host;
    this.#addControllersOf(this);
  }

  get game(): Game {
    return this.host.game;
  }

  /** What the game says of the current run, if that is a scene of the player's own. */
  get ownScene(): { note: string; highScore?: number } | undefined {
    const { run } = this.play;
    return run && this.game.describeStart?.(run.options);
  }

  async loadExtras(): Promise<void> {
    const loaded = await import('./extras/index.js').catch(console.warn);
    if (loaded) this.#addControllersOf((this.extras = new loaded.Extras(this)));
    else this.extrasFailed = true;
    this.host.requestUpdate();
  }

  #addControllersOf(owner: object): void {
    for (const controller of Object.values(owner).filter((part) => part instanceof Controller)) {
      this.controllers.push(controller);
      this.host.addController(controller);
    }
  }
}
