import type { ReactiveControllerHost } from 'lit';
import { isAllowed } from './permissions.js';

/** Keeps the screen on while a game moves, since a system does not count a gamepad as use. */
export function keepScreenAwake(host: ReactiveControllerHost, isMoving: () => boolean): void {
  if (!isAllowed('screen-wake-lock')) return;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function update(): void {
    if (isMoving()) {
      // Plain HTTP has no `wakeLock`, and a browser may refuse, as on a low battery.
      lock ??= (async () => navigator.wakeLock.request('screen'))().catch(() => undefined);
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  }

  host.addController({ hostUpdated: update });
}
