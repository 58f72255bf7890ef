import type { Command, Rules, Run } from '@lilypad-arcade/engine';

export type Size = NonNullable<Command['size']>;

/** What a run manager needs. */
export interface RunManagerSetup {
  rules: Rules;
  /** Milliseconds since the epoch. */
  now: () => number;
  randomSeed: () => number;
}

/** Time running backwards. Each method gives the run as it then stands. */
export interface Rewind {
  step(): Run;
  stop(): Run;
}
