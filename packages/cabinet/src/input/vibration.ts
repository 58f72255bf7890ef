import type { Status } from '@lilypad-arcade/engine';
import { standardGamepads } from '@lilypad-arcade/input';
import { ExtraController } from './extra-controller.js';

const LIFE_LOST_MS = 160;
const PROGRESS_MS = 50;

/** Shakes the phone or gamepad in the player's hands when a life is lost or a level won. */
export class VibrationController extends ExtraController {
  #before: Status | undefined;

  protected override connect(): void {
    this.phaseEntered();
  }

  override phaseEntered(): void {
    this.#before = this.machine.play.run?.status;
  }

  override ticked(): void {
    const before = this.#before;
    const now = (this.#before = this.machine.play.run?.status);
    if (!before || !now) return;
    if (now.lives < before.lives) this.vibrate(LIFE_LOST_MS);
    else if (now.level > before.level || now.outcome === 'won') this.vibrate(PROGRESS_MS);
  }

  vibrate(duration: number): void {
    const { settings, controls } = this.machine;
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
}
