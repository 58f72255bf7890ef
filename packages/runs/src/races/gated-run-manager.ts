import { RunManager } from '../run-manager.js';

/** A run manager whose play can be made to wait for something that is late, such as a ghost. */
export class GatedRunManager extends RunManager {
  /** While it is set, `start` and `resume` do nothing but leave their name in `deferred`. */
  waiting = false;
  /** What was asked for during the wait, unless a `pause` came after. Whoever ends the wait does it. */
  deferred: 'start' | 'resume' | undefined;

  override start(): void {
    if (this.waiting) this.deferred = 'start';
    else super.start();
  }

  override resume(): void {
    if (this.waiting) this.deferred = 'resume';
    else super.resume();
  }

  override pause(): void {
    this.deferred = undefined;
    super.pause();
  }
}
