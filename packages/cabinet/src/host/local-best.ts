/** A best score that the page keeps itself, for runs that enter no table. */
export interface LocalBest {
  /** It is shown as the high score. */
  score: number;
  /** What the finished run with this `id` counts for, in place of the note that it is not ranked. */
  result?: { id: string; note: string; isNewBest: boolean };
}
