import type { RunManager } from '@lilypad-arcade/runs';
import { isAllowed } from './frame.js';

/** Keeps the screen on during play, since a system does not count a gamepad as use. */
export function keepScreenAwake(runs: RunManager): void {
  if (!isAllowed('screen-wake-lock')) return;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function update(): void {
    if (runs.phase === 'playing') {
      // Plain HTTP has no `wakeLock`, and a browser may refuse, as on a low battery.
      lock ??= (async () => navigator.wakeLock.request('screen'))().catch(() => undefined);
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  }

  runs.subscribe(update);
  update();
}
