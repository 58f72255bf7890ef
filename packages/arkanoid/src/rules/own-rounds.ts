import { OptionError } from '@lilypad-arcade/engine';
import { screenOf, type Options } from './options.js';

/** For a mode that makes its own rounds: throws an `OptionError` if the options give others. */
export function refuseOtherRounds(options: Options): void {
  if (options.rounds || screenOf(options)) {
    throw new OptionError('mode', '"standard" with "rounds" or a custom screen', options.mode);
  }
}
