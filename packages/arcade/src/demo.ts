import { Screen, type Game, type GameManifest } from '@lilypad-arcade/cabinet';
import type { View } from '@lilypad-arcade/cabinet/drawing';
import { followLooks } from '@lilypad-arcade/cabinet/menus';
import { createLoop, IDLE, TICKS_PER_SECOND, type Bot, type Run } from '@lilypad-arcade/engine';
import { openingRun } from './demo-run.js';
import { followLanguage } from './follow-language.js';
import { usePageLocale } from './language.js';
import { loadGame } from './load-game.js';

/** The world of a game that has no size of its own. */
const FILLED_WORLD = { width: 420, height: 500 };
const DEMO_TICKS = 90 * TICKS_PER_SECOND;
/** Later levels are too busy for so small a screen. */
const LAST_LEVEL = 5;

interface Demo {
  run: Run;
  bot: Bot | undefined;
  view: View;
  /** Settles once the view has the rest of its art. */
  loaded: Promise<void>;
}

/** Lets a game's bot play it, silently, on a canvas, for as long as that is in view. A game with no bot gets a still. */
export async function playDemo(
  entry: GameManifest,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): Promise<void> {
  const [game, bots] = await Promise.all([loadGame(entry), entry.loadBot?.()]);
  // A demo is silent, so it can do without a sample.
  await Promise.allSettled((game.assets ?? []).map((asset) => asset.load()));
  const createBot = bots?.createBot as (() => Bot) | undefined;
  const world = game.world === 'fill' ? FILLED_WORLD : game.world;

  usePageLocale();
  let demo = startDemo(game, createBot?.());
  // A still is drawn only once, so it needs all of its art first.
  if (!bots) await demo.loaded;
  if (signal.aborted) return;
  let visible = false;
  let broken = false;
  let looks = { reducedMotion: false, highContrast: false };

  const paint = (alpha: number, elapsedSeconds: number): void =>
    screen.draw(demo.view, demo.run.state, {
      world,
      alpha,
      elapsedSeconds,
      pointer: undefined,
      ...looks,
    });
  const play = (): void => {
    const { run, bot, view } = demo;
    for (const cue of run.step(bot?.(run.state) ?? IDLE)) view.react?.(cue, run.state);
    const { outcome, level } = run.status;
    if (outcome !== 'playing' || level > LAST_LEVEL || run.tick > DEMO_TICKS)
      demo = startDemo(game, createBot?.());
  };

  /** A game that throws is reported once, and not in every frame. */
  const guard = (work: () => void): void => {
    try {
      usePageLocale();
      if (!broken) work();
    } catch (error) {
      broken = true;
      loop.stop();
      reportError(error);
    }
  };
  const draw = (alpha: number, seconds: number): void => guard(() => paint(alpha, seconds));

  canvas.style.setProperty('--shape', String(world.width / world.height));
  canvas.classList.add('on');
  const screen = new Screen(canvas, () => draw(1, 0));
  const loop = createLoop({ clock: window, step: () => guard(play), draw });
  const runOrRest = (): void =>
    bots && visible && !broken && !looks.reducedMotion ? loop.start() : loop.stop();
  const observer = new IntersectionObserver((entries) => {
    visible = entries.at(-1)?.isIntersecting ?? false;
    runOrRest();
  });
  observer.observe(canvas);
  followLooks((latest) => {
    looks = latest;
    runOrRest();
  }, signal);
  // A view may keep its words, so another language needs another view.
  followLanguage(() => {
    guard(() => (demo = { ...demo, ...viewOf(game) }));
    void demo.loaded.then(() => draw(1, 0));
  }, signal);
  signal.addEventListener('abort', () => {
    loop.stop();
    observer.disconnect();
    screen.dispose();
  });
}

function startDemo(game: Game, bot: Bot | undefined): Demo {
  const options: object = game.world === 'fill' ? FILLED_WORLD : {};
  const run = openingRun(game.rules, { seed: Math.floor(Math.random() * 1_000_000), options }, bot);
  return { run, bot, ...viewOf(game) };
}

function viewOf(game: Game): Pick<Demo, 'view' | 'loaded'> {
  const view = game.createView();
  return { view, loaded: Promise.resolve(view.load?.()).catch(console.warn) };
}
