import { standardGamepads } from '@lilypad-arcade/input';
import type { RunManager } from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import type { Device } from './controls.js';

const LIFE_LOST_MS = 160;
const PROGRESS_MS = 50;

interface VibrationSetup {
  runs: RunManager;
  settings: { readonly values: Settings };
  controls: { readonly device: Device };
}

/** Whether there is anything to shake. Desktop Chromium has `vibrate` too, and no motor. */
export function canVibrate(): boolean {
  const phoneCan = 'vibrate' in navigator && navigator.maxTouchPoints > 0;
  return phoneCan || standardGamepads().some((pad: Partial<Gamepad>) => pad.vibrationActuator);
}

/** Shakes the phone or gamepad when a life is lost or a level won. Returns what shakes it at will. */
export function createVibration({
  runs,
  settings,
  controls,
}: VibrationSetup): (ms: number) => void {
  function vibrate(duration: number): void {
    if (!settings.values.vibration) return;
    // Safari cannot vibrate, and not every browser or pad can rumble.
    if (controls.device === 'touch') (navigator as Partial<Navigator>).vibrate?.(duration);
    if (controls.device !== 'gamepad') return;
    for (const pad of standardGamepads() as Partial<Gamepad>[]) {
      pad.vibrationActuator
        ?.playEffect('dual-rumble', { duration, strongMagnitude: 0.6, weakMagnitude: 0.6 })
        .catch(() => {});
    }
  }

  let latest = runs.error ? undefined : runs.run?.status;
  runs.subscribe(({ type }) => {
    const before = latest;
    latest = runs.run?.status;
    if (type !== 'tick' || !before || !latest) return;
    if (latest.lives < before.lives) vibrate(LIFE_LOST_MS);
    else if (latest.level > before.level || latest.outcome === 'won') vibrate(PROGRESS_MS);
  });
  return vibrate;
}
