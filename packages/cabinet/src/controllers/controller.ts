import type { ReactiveController } from 'lit';
import type { Machine } from '../machine.js';

/** One job of the cabinet. It acquires on connect, and `signal` releases on disconnect. */
export abstract class Controller implements ReactiveController {
  protected readonly machine: Machine;
  #connection: AbortController | undefined;

  constructor(machine: Machine) {
    this.machine = machine;
    machine.host.addController(this);
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    this.connect?.(this.#connection.signal);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  protected connect?(signal: AbortSignal): void;
}
