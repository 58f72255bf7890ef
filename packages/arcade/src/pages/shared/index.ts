import {
  browserSettings,
  browserSharedScores,
  sharedScoresPanel,
} from '@lilypad-arcade/cabinet/menus';
import { adoptStyles } from '../../styles/adopt.js';
import { sharedStyles } from '../../styles/shared.js';
import { Everyone, type EveryoneSetup } from './everyone.js';
import { showRefusals } from './refusals.js';

adoptStyles(sharedStyles);

/** What a score server adds to the pages. */
export interface SharedParts {
  everyone: (setup: EveryoneSetup) => Everyone;
  settings: () => unknown;
  showRefusals: (signal: AbortSignal) => void;
}

/** Connects to a server, which also posts the runs that wait for it. */
export function sharedParts(address: string): SharedParts {
  const shared = browserSharedScores(address);
  return {
    everyone: (setup) => new Everyone(shared, setup),
    settings: () => sharedScoresPanel({ shared, settings: browserSettings() }),
    showRefusals: (signal) => showRefusals(shared, signal),
  };
}
