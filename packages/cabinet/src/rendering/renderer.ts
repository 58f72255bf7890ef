import type { BaseCue } from '@lilypad-arcade/engine';
import type { Point, Size } from '@lilypad-arcade/geometry';
import type { View } from '../drawing/index.js';
import { Screen } from '../screen.js';
import { Controller } from './controller.js';

/** Draws the run on the canvas, and keeps a world that fills its play area the right size. */
export class PictureController extends Controller {
  #screen: Screen | undefined;
  #view: View | undefined;
  #alpha = 1;
  /** The size that the rules were last told, if the world fills the play area. */
  #toldSize: Size | undefined;
  #hasDrawn = false;

  protected override connect(signal: AbortSignal): void {
    this.machine.host.requestUpdate();
    signal.addEventListener('abort', () => {
      this.#screen?.dispose();
      this.#screen = undefined;
    });
  }

  hostUpdated(): void {
    const { host } = this.machine;
    if (this.#screen || !host.isConnected) return;
    const canvas = host.renderRoot.querySelector('canvas');
    if (canvas) this.#screen = new Screen(canvas, () => this.#resized());
  }

  showNewRun(): void {
    this.#view = this.machine.game.createView();
    this.machine.readout.reset();
    if (this.#hasDrawn) this.#loadArt();
    this.draw(1, 0);
  }

  /** For a moment from the past, whose world may have had another size. */
  showOtherMoment(): void {
    this.#toldSize = undefined;
    this.showNewRun();
  }

  override ticked(cues: readonly BaseCue[]): void {
    for (const cue of cues) this.#view?.react?.(cue, this.machine.play.shownRun?.state);
  }

  draw(alpha: number, elapsedSeconds: number): void {
    const { play, controls, settings, game } = this.machine;
    const world = game.world === 'fill' ? this.#playArea() : game.world;
    const run = play.shownRun;
    if (!this.#screen?.size || !this.#view || !run || !world) return;
    this.#alpha = alpha;
    let { state } = run;
    if (this.#worldSizeChanged()) {
      // The rules hear of it with the next command, which may be long in coming during a pause.
      state = run.snapshot().state;
      game.rules.resize?.(state, world);
    }
    const { reducedMotion, highContrast } = settings.looks;
    const pointer = controls.input?.pointer;
    this.#screen.draw(this.#view, state, {
      world,
      alpha,
      elapsedSeconds,
      pointer,
      reducedMotion,
      highContrast,
    });
    if (this.#hasDrawn) return;
    this.#hasDrawn = true;
    performance.mark('first-frame');
    this.#loadArt();
    void this.machine.loadExtras();
  }

  redraw(): void {
    this.draw(this.#alpha, 0);
  }

  toWorld(clientX: number, clientY: number): Point {
    return this.#screen?.toWorld(clientX, clientY) ?? { x: 0, y: 0 };
  }

  /** The size to tell the rules of a world that fills its play area. */
  takeWorldSize(): Size | undefined {
    return (this.#toldSize = this.#playArea());
  }

  takeChangedWorldSize(): Size | undefined {
    return this.#worldSizeChanged() ? this.takeWorldSize() : undefined;
  }

  #loadArt(): void {
    this.#view?.load?.().then(
      () => this.redraw(),
      () =>
        this.machine.play.breakDown('Part of the game did not load. Reload the page to try again.'),
    );
  }

  #playArea(): Size | undefined {
    const size = this.machine.game.world === 'fill' ? this.#screen?.size : undefined;
    return size && { width: Math.round(size.width), height: Math.round(size.height) };
  }

  #worldSizeChanged(): boolean {
    const size = this.#playArea();
    const told = this.#toldSize;
    return size !== undefined && (size.width !== told?.width || size.height !== told.height);
  }

  #resized(): void {
    const { play } = this.machine;
    if (play.phase === 'ready' && this.#worldSizeChanged()) play.prepare();
    else this.redraw();
  }
}
