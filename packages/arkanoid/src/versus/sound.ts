import type { Effect, Tune } from '@lilypad-arcade/sound';
import { CAPSULE_SOUNDS } from '../draw/content/capsule-sounds.js';
import { phrase } from '../phrase.js';
import type { MatchCue, MatchState, PowerKind } from '../rules/index.js';
import { isDecided, isMatchPoint } from '../rules/versus/standing.js';
import { BREAKS, EFFECTS } from '../sound-effects.js';
import { FANFARE } from '../tunes/fanfare.js';
import { SKIPPING_STONES } from '../tunes/skipping-stones.js';
import { STORM_FRONT } from '../tunes/storm-front.js';

type Plain = Exclude<MatchCue['type'], 'power' | keyof typeof BY_PLAYER>;

const BLAZE: Effect = [
  { wave: 'noise', pitch: 300, slideTo: 3600, seconds: 0.5, volume: 0.35 },
  { wave: 'sawtooth', pitch: 'C3', slideTo: 'G4', seconds: 0.45, volume: 0.18 },
];

const POWERS: Record<PowerKind, Effect> = {
  enlarge: CAPSULE_SOUNDS.enlarge,
  laser: CAPSULE_SOUNDS.laser,
  disrupt: CAPSULE_SOUNDS.disrupt,
  guard: CAPSULE_SOUNDS.catch,
  fire: BLAZE,
};

/** The first player's sounds are low and the second's high, so that each can hear their own. */
const BY_PLAYER = {
  serve: [EFFECTS.launch, [{ wave: 'triangle', pitch: 'G4', slideTo: 'G6', seconds: 0.14 }]],
  return: [
    EFFECTS.paddle,
    [
      { wave: 'square', pitch: 'D4', slideTo: 'G4', seconds: 0.07, volume: 0.22 },
      { wave: 'sine', pitch: 'G3', seconds: 0.14, volume: 0.6 },
    ],
  ],
  smash: [BREAKS[0], BREAKS[3]],
  goal: ['C4 E4 G4 C5', 'G4 B4 D5 G5'].map((notes) => [
    ...EFFECTS.miss,
    ...phrase('square', 0.08, notes, 0.25),
  ]),
} satisfies Partial<Record<MatchCue['type'], (Effect | undefined)[]>>;

const PLAIN: Record<Plain, Effect> = {
  count: [{ wave: 'square', pitch: 'G4', seconds: 0.12, volume: 0.22 }],
  go: [{ wave: 'square', pitch: 'G5', seconds: 0.3, volume: 0.22 }],
  build: EFFECTS.round,
  heat: [...BLAZE, ...phrase('square', 0.07, 'A4 A4 E5')],
  bank: EFFECTS.wall,
  drop: EFFECTS.recall,
  save: EFFECTS.clang,
  shoot: EFFECTS.laser,
  chip: EFFECTS.wear,
  dent: EFFECTS.crack,
  // After the last goal's own sound.
  win: FANFARE.flatMap(({ wave, notes }) => phrase(wave, 0.12, notes, 0.8)),
};

/** The effect that answers a cue of a match. */
export function matchEffect(cue: MatchCue): Effect | undefined {
  const { type, player } = cue;
  if (type === 'power') return POWERS[cue.kind];
  return hasTwoVoices(type) ? BY_PLAYER[type][player] : PLAIN[type];
}

/** The music of a match, which plays on through goals and grows tense at match point. */
export function matchTune(state: MatchState): Tune | undefined {
  if (isDecided(state)) return undefined;
  return isMatchPoint(state) ? STORM_FRONT : SKIPPING_STONES;
}

function hasTwoVoices(type: MatchCue['type']): type is keyof typeof BY_PLAYER {
  return type in BY_PLAYER;
}
