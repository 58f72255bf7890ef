import { checksum, PARAMETER, type Challenge } from './challenge.js';
import { LinkQuery } from './link-query.js';

/** The query of a link to a challenge. */
export function challengeQuery(challenge: Challenge): URLSearchParams {
  const { game, mode, seed, rulesVersion = 1, score, name } = challenge;
  const text = [game, mode, rulesVersion > 1 ? `${seed}v${rulesVersion}` : seed, score, name].join(
    '.',
  );
  return new LinkQuery({ [PARAMETER]: `${text}.${checksum(text)}` });
}
