import type { BaseCue, Run } from '@lilypad-arcade/engine';
import type { Point, Size } from '@lilypad-arcade/geometry';
import { modeOf, type RunEvent, type RunManager } from '@lilypad-arcade/runs';
import type { View } from '../drawing/index.js';
import { inMode } from '../game-modes.js';
import type { Game } from '../game.js';
import { whileConnected } from '../host/connection.js';
import { useLocale, type Locale } from '../localization/locale.js';
import type { LocalizedElement } from '../localization/localized-element.js';
import type { Looks } from '../settings/values.js';
import { createAssetLoader } from './asset-loader.js';
import { Screen } from './screen.js';

interface RendererSetup {
  game: Game;
  runs: RunManager;
  settings: { readonly looks: Looks };
  pointer: () => Point | undefined;
  /** Called after the first frame, or as soon as that has to wait for assets. */
  onIdle: () => void;
}

/** Draws a run on the canvas, through a view that lasts until another moment is shown. */
export class Renderer {
  /** Called after each frame, with what it showed. It may draw over that. */
  onDraw: ((state: unknown, world: Size) => void) | undefined;
  /** Called between the view's drawing and `onDraw`, to add to the scene. */
  onScene: ((state: unknown, world: Size, alpha: number) => void) | undefined;
  readonly #host: LocalizedElement;
  readonly #setup: RendererSetup;
  readonly #loadAssets: () => boolean;
  #screen: Screen | undefined;
  #playArea: Size | undefined;
  #view: View | undefined;
  /** The language in which the view was made. A view may keep its words. */
  #locale: Locale | undefined;
  #art: 'unasked' | 'loading' | 'loaded' | 'failed' = 'unasked';
  #standIn: { readonly run: Run } | undefined;
  #rewinding = false;
  #alpha = 1;
  /** Whether the latest frame had high contrast. It is undefined until the first frame. */
  #highContrast: boolean | undefined;

  constructor(host: LocalizedElement, setup: RendererSetup) {
    this.#host = host;
    this.#setup = setup;
    this.#loadAssets = createAssetLoader(setup.game.assets ?? [], setup.runs, () => {
      host.requestUpdate();
      if (!this.#view) this.show(this.#standIn);
    });
    setup.runs.subscribe((event) => this.#follow(event));
    whileConnected(host, (signal) => {
      host.requestUpdate();
      signal.addEventListener('abort', () => {
        this.#screen?.dispose();
        this.#screen = undefined;
      });
    });
    host.addController({
      hostUpdated: () => {
        if (this.#view && this.#locale !== host.locale) this.show(this.#standIn);
        const canvas = !this.#screen && host.isConnected && host.renderRoot.querySelector('canvas');
        if (canvas) this.#screen = new Screen(canvas, () => this.#resized());
        else if (this.#highContrast === !setup.settings.looks.highContrast) this.#redraw();
      },
    });
  }

  /** The run that is showing: a stand-in's, or else the real one. */
  get run(): Run | undefined {
    return this.#standIn?.run ?? this.#setup.runs.run;
  }

  get showsRealRun(): boolean {
    return !this.#standIn;
  }

  /** Shows a moment afresh: a stand-in's, such as a replay's, or with none the real run's. */
  show(standIn?: { readonly run: Run }): void {
    this.#standIn = standIn;
    this.#view = undefined;
    this.#locale = this.#host.locale;
    this.#art = 'unasked';
    if (!this.#loadAssets()) return this.#setup.onIdle();
    const { game } = this.#setup;
    this.#guard(
      () => (this.#view = inMode(game, modeOf(game.rules, this.run?.options)).createView()),
    );
    this.draw(1, 0);
  }

  /** Asks for any art that the view loads, and says whether the view has what it needs for now. */
  loadArt(): boolean {
    const view = this.#view;
    if (!view) return false;
    if (!view.load || this.#art === 'loaded') return true;
    const { runs } = this.#setup;
    const isNeeded = (): boolean => runs.guard(() => view.needsLoad?.(this.run?.state)) ?? true;
    if (this.#art === 'unasked' || (this.#art === 'failed' && isNeeded())) {
      this.#art = 'loading';
      view.load(this.run?.state).then(
        () => {
          if (view !== this.#view) return;
          this.#art = 'loaded';
          this.#redraw();
        },
        (cause: unknown) => {
          if (view !== this.#view) return;
          if (isNeeded()) runs.fail({ code: 'not-loaded', cause });
          else this.#art = 'failed';
        },
      );
    }
    return !isNeeded();
  }

  react(cues: readonly BaseCue[]): void {
    for (const cue of cues) this.#guard(() => this.#view?.react?.(cue, this.run?.state));
  }

  draw(alpha: number, elapsedSeconds: number): void {
    const { game, runs, settings, pointer, onIdle } = this.#setup;
    const world = game.world === 'fill' ? this.#playArea : game.world;
    const [screen, view, run] = [this.#screen, this.#view, this.run];
    if (!screen?.size || !view || !run || !world) return;
    const { looks } = settings;
    this.#guard(() => {
      let { state } = run;
      if (game.world === 'fill' && (runs.pendingSize || this.#standIn)) {
        // The rules hear of it with the next command, which may be long in coming during a pause.
        state = run.snapshot().state;
        game.rules.resize?.(state, world);
      }
      screen.draw(view, state, { world, alpha, elapsedSeconds, pointer: pointer(), ...looks });
      this.onScene?.(state, world, alpha);
      this.onDraw?.(state, world);
      if (this.#highContrast === undefined) {
        performance.mark('first-frame');
        onIdle();
      }
      this.#alpha = alpha;
      this.#highContrast = looks.highContrast;
      this.loadArt();
    });
  }

  toWorld(clientX: number, clientY: number): Point {
    return this.#screen?.toWorld(clientX, clientY) ?? { x: 0, y: 0 };
  }

  #follow(event: RunEvent): void {
    const { rewinding } = this.#setup.runs;
    if (event.type === 'tick') this.react(event.cues);
    if (event.type === 'prepare' || event.type === 'restore' || (rewinding && !this.#rewinding)) {
      this.show();
    }
    this.#rewinding = rewinding;
  }

  #redraw(): void {
    this.draw(this.#alpha, 0);
  }

  #resized(): void {
    const { game, runs } = this.#setup;
    const size = this.#screen?.size;
    const view = this.#view;
    if (game.world === 'fill' && size) {
      this.#playArea = { width: Math.round(size.width), height: Math.round(size.height) };
      runs.resize(this.#playArea);
    }
    // A start screen has been made and drawn anew by now.
    if (view === this.#view) this.#redraw();
  }

  /** After one exception, the view is not called again for this run. */
  #guard(work: () => unknown): void {
    const { runs } = this.#setup;
    useLocale(this.#host.locale);
    if (runs.error?.code !== 'crashed') runs.guard(work);
  }
}
