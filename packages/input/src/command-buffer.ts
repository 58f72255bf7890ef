import type { Command } from '@lilypad-arcade/engine';

/** A position in world units. */
export type WorldPoint = NonNullable<Command['pointer']>;

/** Collects what devices do between two ticks, so that no tap is lost or counted twice. */
export class CommandBuffer<Action extends string> {
  /** By control, so that an action stays held until the last of its controls is released. */
  readonly #held = new Map<string, Action>();
  #pressed: Action[] = [];
  #stick: Command['stick'];
  #takenPointer: WorldPoint | undefined;
  #movedPointer: WorldPoint | undefined;

  /** Where the pointer has moved to since the last command, if it has. */
  get movedPointer(): WorldPoint | undefined {
    return this.#movedPointer;
  }

  tap(action: Action): void {
    this.#pressed.push(action);
  }

  hold(control: string, action: Action): void {
    this.#held.set(control, action);
  }

  release(control: string): void {
    this.#held.delete(control);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#stick = undefined;
  }

  tilt(stick: Command['stick']): void {
    this.#stick = stick;
  }

  point(position: WorldPoint): void {
    const x = Math.round(position.x);
    const y = Math.round(position.y);
    const unmoved = x === this.#takenPointer?.x && y === this.#takenPointer.y;
    this.#movedPointer = unmoved ? undefined : { x, y };
  }

  /** Makes the next `point` count even at the same place: keys may have moved things since. */
  forgetPointer(): void {
    this.#takenPointer = undefined;
  }

  take(): Command<Action> {
    const command: Command<Action> = {
      held: [...new Set(this.#held.values())],
      pressed: this.#pressed,
    };
    if (this.#stick) command.stick = this.#stick;
    if (this.#movedPointer) command.pointer = this.#takenPointer = this.#movedPointer;
    this.#pressed = [];
    this.#movedPointer = undefined;
    return command;
  }
}
