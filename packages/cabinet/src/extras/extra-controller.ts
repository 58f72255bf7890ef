import { Controller } from '../controllers/controller.js';
import type { Extras } from './index.js';

/** A controller that joins after the first frame, perhaps when a run has already begun. */
export abstract class ExtraController extends Controller {
  protected readonly extras: Extras;

  constructor(extras: Extras) {
    super(extras.machine);
    this.extras = extras;
  }
}
