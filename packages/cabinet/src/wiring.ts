import { VERSUS_MODE } from '@lilypad-arcade/engine';
import { GatedRunManager, type RunManager } from '@lilypad-arcade/runs';
import type { TemplateResult } from 'lit';
import { allLoaded } from './assets/asset.js';
import type { Piece } from './feature.js';
import { ConfigReader } from './host/config.js';
import { announceRuns } from './host/events.js';
import { keepFocus, takeFocusUnlessAnotherPlays } from './host/focus.js';
import { Fullscreen } from './host/fullscreen.js';
import { LinkReader } from './host/link.js';
import { usesOwnStorage, type CabinetHost } from './host/properties.js';
import { Controls } from './input/controls.js';
import { ignoreSecondClicks } from './input/double-click.js';
import { InputLock } from './input/input-lock.js';
import { createIntentRouter } from './input/intents.js';
import { takeKeys } from './input/keys.js';
import { FeatureLoader } from './lazy.js';
import { Countdown } from './rendering/countdown.js';
import { runLoop, type Pacing } from './rendering/loop.js';
import { Renderer } from './rendering/renderer.js';
import { SettingsController } from './settings/controller.js';
import { cabinetTemplate } from './ui/cabinet.js';
import { Hud } from './ui/hud.js';
import { MoreChoices } from './ui/more.js';

/** What the element needs of its parts. */
export interface Wiring {
  runs: RunManager;
  /** Hands any properties that have changed to the run manager. */
  readProperties(): void;
  isLoaded(): boolean;
  takeFocus(): void;
  render(): TemplateResult;
}

/** Makes a cabinet's parts, and gives each the few things that it needs. */
export function wire(host: CabinetHost): Wiring {
  const { game } = host;
  const runs = new GatedRunManager({ rules: game.rules, now: () => Date.now(), randomSeed });
  const loader = new FeatureLoader(host, runs);
  const config = new ConfigReader(host, runs);
  const link = new LinkReader(host, { game, runs });
  const settings = new SettingsController(host, (values) => runs.setSpeed(values.speed / 100));
  const fullscreen = new Fullscreen(host, () => runs.pause());
  const lock = new InputLock(host, runs);
  const countdown = new Countdown(host, runs);
  const pacing: Pacing = {};
  const more = new MoreChoices(host, runs);
  const renderer: Renderer = new Renderer(host, {
    game,
    runs,
    settings,
    pointer: () => (pacing.pacer ? undefined : controls.input?.pointer),
    onIdle: loadFeatures,
  });
  const controls: Controls = new Controls(host, {
    game,
    runs,
    settings,
    toWorld: (clientX, clientY) => renderer.toWorld(clientX, clientY),
  });
  // Without the features a match has no seats, and a page's own storage would never get the run.
  const isHeld = (): boolean =>
    !loader.features.length && (runs.mode === VERSUS_MODE || usesOwnStorage(host));
  const replace = (piece: Piece): unknown =>
    loader.features.map((feature) => feature.replace?.(piece)).find(Boolean);
  const hud = new Hud(host, {
    replace,
    game,
    runs,
    settings,
    shownRun: () => renderer.run,
    best: () => Math.max(0, ...loader.features.map(({ highScore = 0 }) => highScore)),
  });
  const send = createIntentRouter({
    runs,
    fullscreen,
    focus: () => host.focus({ preventScroll: true }),
    announceExit: announceRuns(host, runs),
    intercept: (intent) =>
      ((intent === 'back' || intent === 'escape') && more.close()) ||
      loader.features.some((feature) => feature.intercept?.(intent)),
  });

  keepFocus(host, runs);
  takeKeys(host, { runs, controls, lock, send });
  ignoreSecondClicks(host, runs);
  runLoop(host, {
    runs,
    settings,
    controls,
    countdown,
    pacing,
    renderer,
    isHeld,
    onFrame: (seconds) => hud.advance(seconds),
  });
  runs.subscribe(({ type }) => {
    if (type !== 'tick' && type !== 'checkpoint') host.requestUpdate();
    // There may never be a frame, or the network may be back.
    if (type === 'fail' || type === 'pause' || type === 'over') loadFeatures();
  });

  function loadFeatures(): void {
    void loader.load({
      game,
      runs,
      link,
      settings,
      controls,
      lock,
      countdown,
      pacing,
      renderer,
      send,
    });
  }

  return {
    runs,
    readProperties() {
      config.read();
      link.read();
      // No ghost will come, and the panel says that part of the game is missing.
      if (loader.failed) runs.waiting = false;
      if (loader.failed && isHeld()) runs.pause();
    },
    isLoaded: () =>
      loader.features.length > 0 &&
      (runs.error !== undefined ||
        (!loader.features.some(({ loading }) => loading) &&
          runs.run !== undefined &&
          allLoaded(game.assets))),
    takeFocus: () => takeFocusUnlessAnotherPlays(host),
    render: () =>
      cabinetTemplate({
        game,
        runs,
        settings,
        controls,
        send,
        more,
        replace,
        features: loader.features,
        featuresFailed: loader.failed,
        held: isHeld(),
        inputLocked: lock.locked,
        fullscreen: fullscreen.active,
        chooseMode: (mode) => config.choose(mode),
      }),
  };
}

function randomSeed(): number {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return seed;
}
