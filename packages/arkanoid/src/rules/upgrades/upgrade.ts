import type { Effect, Play } from '../effects/effect.js';
import type { Family, UpgradeId } from './ids.js';
import type { UpgradeContext, UpgradeState } from './state.js';

/** What an upgrade's hook acts on. */
export type UpgradePlay = Play<UpgradeState>;

/** An effect that lasts for the rest of the run. */
interface Upgrade extends Effect<UpgradeState> {
  /** How many of it a player can have. It is then no longer offered. */
  max: number;
  /** How many walls must still lie ahead for it to pay. With fewer, it is not offered. */
  wallsNeeded?: number;
  /** The player has just taken one more. `gain` gives them another upgrade, which the seed picks. */
  onTake?: (play: UpgradePlay, gain: () => void) => void;
  /** A round has been laid, and is about to begin. */
  onRound?: (play: UpgradePlay) => void;
}

/** The entries of one family. */
export type UpgradeTable<Of extends Family> = Readonly<Record<UpgradeId<Of>, Upgrade>>;

/** Tells sound and view that an upgrade has acted. */
export function announce({ context }: UpgradePlay, upgrade: UpgradeId): void {
  // Effects are typed for every mode, but an upgrade is only ever played in this one.
  (context as UpgradeContext).emit({ type: 'act', upgrade });
}

/** Counts once for each stack, and returns whether that came to `period`, so that the upgrade acts. */
export function isDue(play: UpgradePlay, upgrade: UpgradeId, period: number): boolean {
  const { counts } = play.state;
  const count = (counts[upgrade] ?? 0) + play.stacks;
  counts[upgrade] = count % period;
  if (count >= period) announce(play, upgrade);
  return count >= period;
}
