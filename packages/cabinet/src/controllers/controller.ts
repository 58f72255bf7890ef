import type { BaseCue } from '@lilypad-arcade/engine';
import type { ReactiveController } from 'lit';
import type { Machine } from '../machine.js';

/** One job of the cabinet. It acquires on connect, and `signal` releases on disconnect. */
export abstract class Controller implements ReactiveController {
  protected readonly machine: Machine;
  #connection: AbortController | undefined;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    this.connect?.(this.#connection.signal);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  /** Called when the phase or the run has changed. */
  phaseEntered?(): void;
  /** Called after each tick of play. */
  ticked?(cues: readonly BaseCue[]): void;
  protected connect?(signal: AbortSignal): void;
}
