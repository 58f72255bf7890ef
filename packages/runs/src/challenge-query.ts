import { checksum, PARAMETER, type Challenge } from './challenge.js';
import { LinkQuery } from './link-query.js';

/** The query of a link to a challenge. */
export function challengeQuery({ game, mode, seed, score, name }: Challenge): URLSearchParams {
  const text = [game, mode, seed, score, name].join('.');
  return new LinkQuery({ [PARAMETER]: `${text}.${checksum(text)}` });
}
