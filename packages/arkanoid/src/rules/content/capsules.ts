import type { Context } from '../context.js';
import { openExit } from '../exit.js';
import { addLife } from '../score.js';
import { splitBalls } from '../serve.js';
import { slowDown } from '../speed.js';
import type { CapsuleKind, PaddleMode, State } from '../state.js';

/** What the rules know of a kind of capsule. */
export interface CapsuleEntry {
  rare?: boolean;
  /** What it makes of the paddle. Any other capsule makes it plain. */
  mode?: PaddleMode;
  /** It leads to the next round, so a custom screen never drops it. */
  leadsOn?: boolean;
  onCollect?: (state: State, context: Context) => void;
}

/** The campaign's capsules. Recorded runs depend on their order. */
export const CAPSULES: Readonly<Record<CapsuleKind, CapsuleEntry>> = {
  slow: { onCollect: slowDown },
  catch: { mode: 'catch' },
  enlarge: { mode: 'enlarge' },
  disrupt: { onCollect: splitBalls },
  laser: { mode: 'laser' },
  break: { rare: true, leadsOn: true, onCollect: openExit },
  player: { rare: true, onCollect: addLife },
};
