import { checksum, PARAMETER, type Challenge } from './challenge.js';
import { LinkQuery } from './link-query.js';

/**
 * The query of a link to a challenge. With a `race`, such as a packed run, its ghost plays too. That
 * comes last, so that a link which is cut off may still hold the challenge.
 */
export function challengeQuery(challenge: Challenge, race?: string): URLSearchParams {
  const { game, mode, seed, rulesVersion = 1, score, name } = challenge;
  const text = [game, mode, rulesVersion > 1 ? `${seed}v${rulesVersion}` : seed, score, name].join(
    '.',
  );
  return new LinkQuery({ [PARAMETER]: `${text}.${checksum(text)}`, ...(race && { race }) });
}
