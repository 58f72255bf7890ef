import { hashText, MAX_SEED } from '@lilypad-arcade/engine';
import { MAX_NAME_CODE_UNITS } from '@lilypad-arcade/storage';
import { fitName } from './player-name.js';

/** A run for someone else to beat. */
export interface Challenge {
  game: string;
  mode: string;
  seed: number;
  score: number;
  name: string;
  /** The `version` of the rules under which it was played. The default is 1. */
  rulesVersion?: number;
  /** Makes it count as the daily run of this UTC date, whose seed it must have. No link holds it. */
  day?: string;
  /** Where the ghost of a race is. No link holds it either. */
  source?: string;
}

export const PARAMETER = 'challenge';
const FORMAT = /^(([^.]+)\.([^.]+)\.(\d{1,10})(?:v(\d{1,6}))?\.(\d{1,15})\.(.*))\.(\w+)$/s;

export const checksum = (text: string): string => hashText(text).toString(36);

/** The challenge in a link's query, if there is one. */
export function readChallenge(query: URLSearchParams): Challenge | 'damaged' | undefined {
  const value = query.get(PARAMETER);
  if (value === null) return undefined;
  const [, text = '', game = '', mode = '', seed, version, score, name = '', check] =
    FORMAT.exec(value) ?? [];
  const whole =
    check === checksum(text) && Number(seed) <= MAX_SEED && name.length <= MAX_NAME_CODE_UNITS;
  return whole
    ? {
        game,
        mode,
        seed: Number(seed),
        score: Number(score),
        name: fitName(name),
        ...(version && { rulesVersion: Number(version) }),
      }
    : 'damaged';
}
