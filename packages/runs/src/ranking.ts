import type { Terms } from './terms.js';

/** Whether a run on these terms enters a score table. */
export function isRanked({ kind }: Pick<Terms, 'kind'>): boolean {
  return kind === 'normal' || kind === 'daily';
}

/** Whether its score is a fair one for somebody else to beat. */
export function canChallenge(terms: Terms): boolean {
  return isRanked(terms) && !terms.slowed;
}

/** How a score stands against a challenge. More points count only at full speed. */
export function challengeOutcome(
  { rival, slowed }: Terms,
  score: number,
): 'won' | 'lost' | 'slowed' | undefined {
  if (!rival) return undefined;
  if (score <= rival.score) return 'lost';
  return slowed ? 'slowed' : 'won';
}
