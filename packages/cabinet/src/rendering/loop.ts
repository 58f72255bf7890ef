import { createLoop, type Command } from '@lilypad-arcade/engine';
import type { RunManager } from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import type { LitElement } from 'lit';
import { whileConnected } from '../host/connection.js';
import type { Renderer } from './renderer.js';

/** How long effects play on after the last tick. */
const ENDING_SECONDS = 2.5;

interface LoopSetup {
  runs: RunManager;
  settings: { readonly values: Settings };
  controls: { poll(): Command };
  renderer: Pick<Renderer, 'draw' | 'loadArt' | 'showsRealRun'>;
  onFrame: (elapsedSeconds: number) => void;
}

/** Steps and draws the run while it is in play, and draws on for a moment after its end. */
export function runLoop(host: LitElement, setup: LoopSetup): void {
  const { runs, settings, controls, renderer, onFrame } = setup;
  let secondsSinceEnd = 0;
  const loop = createLoop({
    clock: window,
    step() {
      const command = controls.poll();
      // Time stands still rather than pass with art missing.
      if (renderer.loadArt()) runs.step(command);
    },
    draw(alpha, elapsedSeconds) {
      const over = runs.phase === 'over';
      secondsSinceEnd = over ? secondsSinceEnd + elapsedSeconds : 0;
      if (secondsSinceEnd > ENDING_SECONDS || !renderer.showsRealRun) return loop.stop();
      loop.speed = settings.values.speed / 100;
      renderer.draw(over || runs.rewinding ? 1 : alpha, elapsedSeconds);
      onFrame(elapsedSeconds);
    },
  });

  runs.subscribe(({ type }) => {
    if (type === 'start' || type === 'resume') loop.start();
    else if (type === 'prepare' || type === 'restore' || type === 'pause' || type === 'fail') {
      loop.stop();
    }
  });
  whileConnected(host, (signal) => signal.addEventListener('abort', () => loop.stop()));
}
