import { TICKS_PER_SECOND, type Command } from '@lilypad-arcade/engine';
import { createStepper, type Stepper } from '@lilypad-arcade/runs';
import type { Pacer } from '../../rendering/loop.js';
import type { DebugSetup } from './setup.js';

/** How many times longer a tick may be made to last. */
const SLOWDOWNS = [1, 2, 4, 10, 30];

/**
 * Holds, slows and steps a debug run. A held run is still in play, with no ticks due, so that keys,
 * swipes and the on-screen pad gather input for the next step.
 */
export class TimeControl implements Pacer {
  held = false;
  readonly #setup: DebugSetup;
  readonly #stepper: Stepper;
  readonly #pointsAtField: () => boolean;
  #gear = 0;
  #wentBack = false;

  constructor(setup: DebugSetup, pointsAtField: () => boolean) {
    this.#setup = setup;
    this.#stepper = createStepper(setup.runs);
    this.#pointsAtField = pointsAtField;
  }

  get slowdown(): number {
    return SLOWDOWNS[this.#gear] ?? 1;
  }

  get ticksAhead(): number {
    return this.#stepper.ticksAhead;
  }

  get rate(): number {
    return this.held && !this.#setup.runs.rewinding ? 0 : 1 / this.slowdown;
  }

  step(): void {
    const { runs, controls, renderer } = this.#setup;
    const commands = this.rate > 0 && renderer.loadArt() && controls.poll();
    if (commands) runs.step(commands);
  }

  /** A positive change slows down. */
  shiftGear(change: number): void {
    if (SLOWDOWNS[this.#gear + change]) this.#gear += change;
  }

  toggleHold(): void {
    this.held = !this.held;
    this.#setup.runs.resume();
  }

  back(ticks: number): void {
    this.held = true;
    this.#stepper.back(ticks);
    // What was pressed for the moment that has been left is not meant for this one.
    this.#setup.controls.poll();
    this.#wentBack = true;
  }

  forward(ticks: number): void {
    const { renderer } = this.#setup;
    this.held = true;
    for (let left = ticks; left > 0 && renderer.loadArt(); left--) {
      const commands = this.#setup.controls.poll();
      if (commands) this.#stepper.forward(commands.map((command) => this.#adapt(command)));
      this.#wentBack = false;
    }
    renderer.draw(1, ticks / TICKS_PER_SECOND);
  }

  #adapt({ pointer, ...command }: Command): Command {
    // A key that stayed down through a step back is being tried again.
    if (this.#wentBack) command.pressed = [...new Set([...command.pressed, ...command.held])];
    // A mouse on its way to a button is not steering.
    return pointer && this.#pointsAtField() ? { ...command, pointer } : command;
  }
}
