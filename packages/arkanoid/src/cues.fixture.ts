import { BONUSES } from './rules/content/bonuses.js';
import type { Cue } from './rules/index.js';

const CAPSULES = ['slow', 'catch', 'enlarge', 'disrupt', 'laser', 'break', 'player'];

// The type makes this list complete.
const DETAILS: Record<Cue['type'], object[]> = {
  round: [{}],
  clear: [{}],
  'extra-life': [{}],
  swarm: [{}],
  launch: [{}],
  paddle: [{}],
  catch: [{}],
  wall: [{}],
  recall: [{}],
  miss: [{}],
  crack: [{}],
  clang: [{}],
  laser: [{}],
  wear: [{}],
  struck: [{}],
  escape: [{}],
  gate: [{}],
  victory: [{}],
  'boss-warn': [{}],
  'boss-spit': [{}],
  'boss-hit': [{ damage: 1 }, { damage: 24 }],
  break: ['R', '2', 'V', 'H', '*', '='].map((kind) => ({ kind, streak: 1 })),
  bonus: Object.keys(BONUSES).map((kind) => ({ kind })),
  expire: [{ kind: 'S' }],
  blast: [{}],
  grow: [{}],
  heal: [{}],
  dud: [{}],
  floor: [{}],
  zap: [{ from: { x: 0, y: 0 } }],
  pop: [{ kind: 'moth' }],
  capsule: CAPSULES.map((kind) => ({ kind })),
};

/** An example of every cue. */
export const CUES = Object.entries(DETAILS).flatMap(([type, details]) =>
  details.map(
    (detail) => ({ type, x: 99, y: 99, width: 40, height: 22, points: 100, ...detail }) as Cue,
  ),
);
