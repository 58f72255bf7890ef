import { createLoop, type Command, type Loop } from '@lilypad-arcade/engine';
import type { RunManager } from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import type { LitElement } from 'lit';
import { whileConnected } from '../host/connection.js';
import type { Countdown } from './countdown.js';
import type { Renderer } from './renderer.js';

/** How long effects play on after the last tick. */
const ENDING_SECONDS = 2.5;

/** What plays the ticks in the loop's place, as the debug tools do. Frames then show whole ticks. */
export interface Pacer {
  /** The share of the player's speed at which time passes. It may be 0. */
  readonly rate: number;
  /** Called when a tick is due. */
  step(): void;
}

/** Where a feature puts its pacer, for as long as it has one. */
export interface Pacing {
  pacer?: Pacer;
}

interface LoopSetup {
  runs: RunManager;
  settings: { readonly values: Settings };
  controls: { poll(): Command[] | undefined };
  countdown: Countdown;
  pacing: Pacing;
  renderer: Pick<Renderer, 'draw' | 'loadArt' | 'showsRealRun'>;
  isHeld: () => boolean;
  onFrame: (elapsedSeconds: number) => void;
}

/** Steps and draws the run while it is in play, and draws on for a moment after its end. */
export function runLoop(host: LitElement, setup: LoopSetup): void {
  const { runs, settings, controls, countdown, pacing, renderer, isHeld, onFrame } = setup;
  let secondsSinceEnd = 0;
  /** Whether time stood still in the last step, for a count or because something has yet to load. */
  let stood = false;
  const loop: Loop = createLoop({
    clock: window,
    step() {
      if (pacing.pacer) return pacing.pacer.step();
      // Nothing is shown until the language has come.
      const commands =
        host.hasUpdated &&
        renderer.loadArt() &&
        !isHeld() &&
        !countdown.step(loop.speed) &&
        controls.poll();
      // What is held or pointed at by now counts, but not what was pressed while time stood.
      if (commands)
        runs.step(stood ? commands.map((each) => ({ ...each, pressed: [] })) : commands);
      stood = !commands;
    },
    draw(alpha, elapsedSeconds) {
      const over = runs.phase === 'over';
      secondsSinceEnd = over ? secondsSinceEnd + elapsedSeconds : 0;
      if (secondsSinceEnd > ENDING_SECONDS || !renderer.showsRealRun) return loop.stop();
      loop.speed = (settings.values.speed / 100) * (pacing.pacer?.rate ?? 1);
      const whole = over || stood || countdown.count || runs.rewinding || pacing.pacer;
      renderer.draw(whole ? 1 : alpha, elapsedSeconds);
      // The display keeps up, however slowly a pacer lets time pass.
      onFrame(pacing.pacer ? 1 : elapsedSeconds);
    },
  });

  runs.subscribe(({ type }) => {
    if (type === 'start' || type === 'resume') loop.start();
    else if (type === 'prepare' || type === 'restore' || type === 'pause' || type === 'fail') {
      loop.stop();
      stood = false;
    }
  });
  whileConnected(host, (signal) => signal.addEventListener('abort', () => loop.stop()));
}
