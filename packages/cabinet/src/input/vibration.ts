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

/** Shakes a gamepad, if the browser and the pad can. */
export function rumble({ vibrationActuator }: Partial<Gamepad>, duration = LIFE_LOST_MS): void {
  vibrationActuator
    ?.playEffect('dual-rumble', { duration, strongMagnitude: 0.6, weakMagnitude: 0.6 })
    .catch(() => {});
}

/** Shakes the phone or gamepad when a life is lost or a level won. Returns what shakes it at will. */
export function createVibration({
  runs,
  settings,
  controls,
}: VibrationSetup): (ms: number) => void {
  function vibrate(duration: number): void {
    if (!settings.values.vibration) return;
    // Safari cannot vibrate.
    if (controls.device === 'touch') (navigator as Partial<Navigator>).vibrate?.(duration);
    if (controls.device === 'gamepad') for (const pad of standardGamepads()) rumble(pad, duration);
  }

  let latest = runs.error ? undefined : runs.run?.status;
  runs.subscribe(({ type }) => {
    const before = latest;
    latest = runs.run?.status;
    // In a match, each seat has its own.
    if (type !== 'tick' || !before || !latest || latest.players) return;
    if (latest.lives < before.lives) vibrate(LIFE_LOST_MS);
    else if (latest.level > before.level || latest.outcome === 'won') vibrate(PROGRESS_MS);
  });
  return vibrate;
}
