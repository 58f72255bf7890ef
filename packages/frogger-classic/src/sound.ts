import type { Soundtrack } from '@lilypad-arcade/cabinet';
import type { Effect, Tune, Wave } from '@lilypad-arcade/sound';
import { HURRY_TICKS } from './rules/crossing.js';
import type { Death, MatchCue, MatchState, State } from './rules/index.js';
import { isMatch } from './rules/versus/seat.js';
import { isInPlay, isOvertime, ticksLeft } from './rules/versus/standing.js';
import { HURRIED_TUNE, TUNE } from './tune.js';

/** Notes one after another, the last of which rings on. */
function phrase(wave: Wave, notes: string, stepSeconds: number, volume: number): Effect {
  return notes.split(' ').map((pitch, index, all) => ({
    wave,
    pitch,
    volume,
    seconds: stepSeconds * (index === all.length - 1 ? 4 : 1.5),
    delaySeconds: index * stepSeconds,
  }));
}

const EFFECTS: Readonly<Record<Exclude<MatchCue['type'], 'death' | 'land'>, Effect>> = {
  hop: [{ wave: 'triangle', pitch: 260, slideTo: 680, seconds: 0.09, volume: 0.4 }],
  rev: [{ wave: 'sawtooth', pitch: 60, slideTo: 190, seconds: 0.8, volume: 0.07 }],
  hurry: phrase('square', 'B5 F5', 0.04, 0.18),
  home: phrase('triangle', 'G4 D5 B4 G5', 0.07, 0.5),
  cleared: [
    ...phrase('square', 'G4 B4 D5 E5 C5 E5 F#5 A5 G5', 0.12, 0.2),
    ...phrase('triangle', 'G3 C3 D3 G3', 0.32, 0.45),
  ],
  level: phrase('square', 'D4 G4 B4 D5', 0.08, 0.18),
  dive: phrase('sine', 'A4 F4 G4 D4', 0.06, 0.12),
  otter: [0, 0.12].map((delaySeconds) => ({
    wave: 'sine',
    pitch: 1500,
    slideTo: 2300,
    seconds: 0.07,
    volume: 0.12,
    delaySeconds,
  })),
  lurk: [{ wave: 'sawtooth', pitch: 75, slideTo: 48, seconds: 0.7, volume: 0.2 }],
  fly: [
    { wave: 'sawtooth', pitch: 210, slideTo: 260, seconds: 0.45, volume: 0.06 },
    { wave: 'sawtooth', pitch: 222, slideTo: 248, seconds: 0.45, volume: 0.06 },
  ],
  lady: phrase('sine', 'B5 D6 G6', 0.07, 0.35),
  bonus: phrase('square', 'G5 B5 D6 G6 B6', 0.05, 0.14),
  'extra-life': phrase('sine', 'D6 A5 D6 F#6 A6', 0.08, 0.4),
  won: phrase('triangle', 'C5 E5 D5 F#5 A5 G5', 0.11, 0.5),
  lost: phrase('triangle', 'D4 Bb3 C4 A3 G3', 0.17, 0.5),
  count: phrase('square', 'D5', 0.04, 0.16),
  go: [...phrase('square', 'G5', 0.1, 0.16), ...phrase('triangle', 'G4', 0.1, 0.4)],
  gates: phrase('triangle', 'C5 D5 E5 G5 A5', 0.05, 0.35),
  claim: phrase('triangle', 'G4 B4 D5 B4 G5', 0.07, 0.5),
  victory: [
    ...phrase('square', 'D5 D5 D5 G5 D5 G5 A5 B5', 0.12, 0.16),
    ...phrase('triangle', 'G3 B3 D3 G3', 0.28, 0.35),
  ],
  'sudden-death': phrase('sawtooth', 'E4 Bb4 E4 Bb4 E5', 0.12, 0.2),
};

const chomp = (delaySeconds: number): Effect => [
  { wave: 'noise', pitch: 1800, slideTo: 300, seconds: 0.08, volume: 0.7, delaySeconds },
  { wave: 'square', pitch: 120, slideTo: 45, seconds: 0.14, volume: 0.35, delaySeconds },
];

const DEATHS: Readonly<Record<Death, Effect>> = {
  vehicle: [
    { wave: 'noise', pitch: 900, slideTo: 120, seconds: 0.2, volume: 0.7 },
    { wave: 'square', pitch: 'F4', seconds: 0.35, volume: 0.16, delaySeconds: 0.1 },
    { wave: 'square', pitch: 'A4', seconds: 0.35, volume: 0.16, delaySeconds: 0.1 },
  ],
  water: [
    { wave: 'noise', pitch: 2400, slideTo: 400, seconds: 0.45, volume: 0.6 },
    { wave: 'sine', pitch: 300, slideTo: 700, seconds: 0.08, delaySeconds: 0.3 },
    { wave: 'sine', pitch: 380, slideTo: 900, seconds: 0.08, delaySeconds: 0.48 },
  ],
  wall: [
    { wave: 'square', pitch: 150, slideTo: 50, seconds: 0.15, volume: 0.4 },
    ...phrase('sine', 'A6 E6 A6 E6', 0.1, 0.15),
  ],
  edge: [{ wave: 'sine', pitch: 1300, slideTo: 180, seconds: 0.8, volume: 0.35 }],
  grass: [
    { wave: 'noise', pitch: 5000, slideTo: 2500, seconds: 0.4, volume: 0.4 },
    { wave: 'triangle', pitch: 330, slideTo: 110, seconds: 0.4 },
  ],
  occupied: phrase('sawtooth', 'E3 E3 Bb2', 0.1, 0.25),
  time: phrase('square', 'E5 C5 E5 C5 E5 C4', 0.07, 0.2),
  dive: phrase('sine', 'G4 D4 F4 C4 Eb4 Bb3 G3', 0.08, 0.45),
  jaws: [{ wave: 'sine', pitch: 400, slideTo: 1200, seconds: 0.4, volume: 0.3 }, ...chomp(0.65)],
  lurker: [0, 0.3, 0.6].flatMap(chomp),
  snake: [
    { wave: 'noise', pitch: 7000, seconds: 0.7, volume: 0.45 },
    ...phrase('triangle', 'D5 Eb5 D5 A4 Ab4', 0.1, 0.35),
  ],
  otter: [...chomp(0), ...phrase('sine', 'E6 G6 E6 C6 A5', 0.07, 0.25)],
};

const PLOP: Effect = [{ wave: 'sine', pitch: 210, slideTo: 120, seconds: 0.07, volume: 0.35 }];

const PAT: Effect = [{ wave: 'noise', pitch: 700, seconds: 0.03, volume: 0.12 }];

/** The second player is heard a fourth higher than the first. */
const SECOND_PLAYER: Partial<typeof EFFECTS> = {
  hop: [{ wave: 'triangle', pitch: 347, slideTo: 907, seconds: 0.09, volume: 0.4 }],
  claim: phrase('triangle', 'C5 E5 G5 E5 C6', 0.07, 0.5),
};

/** The sounds of Frogger-classic. */
export const soundtrack: Soundtrack<State | MatchState, MatchCue> = {
  effect(cue) {
    if (cue.type === 'death') return DEATHS[cue.cause];
    if (cue.type === 'land') return cue.on === 'river' ? PLOP : PAT;
    const isSecond = 'player' in cue && cue.player === 1;
    return (isSecond && SECOND_PLAYER[cue.type]) || EFFECTS[cue.type];
  },
  tune: (state) => (isMatch(state) ? matchTune(state) : soloTune(state)),
};

function soloTune({ interlude, timeLeftTicks }: State): Tune | undefined {
  // A death and a cleared level have the stage to themselves.
  if (interlude && interlude.reason !== 'home') return undefined;
  return timeLeftTicks <= HURRY_TICKS ? HURRIED_TUNE : TUNE;
}

function matchTune(match: MatchState): Tune | undefined {
  if (!isInPlay(match) && match.phase !== 'claim') return undefined;
  return isOvertime(match) || ticksLeft(match) <= HURRY_TICKS ? HURRIED_TUNE : TUNE;
}
