import type { Soundtrack } from '@lilypad-arcade/cabinet';
import type { Effect, Tone, Tune } from '@lilypad-arcade/sound';
import type { Cue, MatchCue, MatchState, State } from './rules/index.js';

const LOWEST_JUMP_HERTZ = 294;

const REFUSED: Effect = [{ wave: 'triangle', pitch: 150, slideTo: 95, seconds: 0.09, volume: 0.4 }];

const CROSSED: Effect = [
  ...['D5', 'F#5', 'A5', 'B5'].map((pitch, index): Tone => ({
    wave: 'square',
    pitch,
    seconds: 0.11,
    volume: 0.18,
    delaySeconds: index * 0.07,
  })),
  { wave: 'triangle', pitch: 'D6', seconds: 0.5, volume: 0.45, delaySeconds: 0.28 },
  { wave: 'triangle', pitch: 'A5', seconds: 0.5, volume: 0.3, delaySeconds: 0.28 },
];

const HIT: Effect = [
  { wave: 'noise', pitch: 1400, slideTo: 180, seconds: 0.22, volume: 0.7 },
  { wave: 'sine', pitch: 170, slideTo: 45, seconds: 0.25, volume: 0.7 },
  { wave: 'sawtooth', pitch: 'A3', slideTo: 'A2', seconds: 0.45, volume: 0.18, delaySeconds: 0.16 },
];

const COUNT: Effect = [{ wave: 'square', pitch: 'A4', seconds: 0.12, volume: 0.18 }];
const GO: Effect = [{ wave: 'square', pitch: 'A5', seconds: 0.35, volume: 0.18 }];
const CARRIED: Effect = [{ wave: 'sine', pitch: 'D4', slideTo: 'D6', seconds: 0.35, volume: 0.3 }];

const TUNE: Tune = {
  stepsPerMinute: 232,
  voices: [
    {
      wave: 'triangle',
      volume: 0.31,
      notes: [
        'D5 . F#5 . A5 . F#5 E5 | . D5 . B4 D5 - . . | B4 . D5 . G5 . F#5 D5 | E5 - . A4 . . . .',
        'D5 . F#5 . B5 . A5 F#5 | . E5 . D5 F#5 - . . | G5 . E5 . C#5 . A4 E5 | D5 - . . . . . .',
        '. . B4 D5 . . G5 . | . . A4 D5 . . F#5 . | . . G4 B4 E5 . F#5 G5 | A5 - . E5 . . . .',
        '. . B5 G5 . . D5 . | . . A5 F#5 . . D5 . | E5 . G5 . F#5 . E5 C#5 | D5 - . . A4 . B4 C#5',
      ].join(' | '),
    },
    {
      wave: 'sine',
      volume: 0.43,
      notes: [
        'D3 . . A2 . . D3 . | B2 . . F#3 . . B2 . | G2 . . D3 . . G2 . | A2 . . E3 . . C#3 .',
        'D3 . . A2 . . D3 . | B2 . . F#3 . . B2 . | E3 . . G2 A2 . . . | D3 . . A2 D3 . . .',
        'G2 . . D3 . . G3 . | F#2 . . D3 . . F#3 . | E2 . . B2 . . E3 . | A2 . . E3 . . A2 .',
        'G2 . . D3 . . G3 . | F#2 . . D3 . . F#3 . | E3 . . G2 A2 . . . | D3 . . . A2 . . .',
      ].join(' | '),
    },
    { wave: 'noise', volume: 0.07, notes: '. . C8 . . . C8 . | . . C8 . . . C8 C8' },
  ],
};

/** A chirp that climbs an octave over the course of a crossing. A second frog's is a fifth higher. */
function jump(progress: number, player: number): Effect {
  const pitch = LOWEST_JUMP_HERTZ * (1 + progress) * (1 + player / 2);
  return [
    { wave: 'triangle', pitch, slideTo: pitch * 2, seconds: 0.09, volume: 0.45 },
    { wave: 'noise', pitch: 2400, seconds: 0.03, volume: 0.12 },
  ];
}

/** A chime for a frog that is safe again. */
function island(player: number): Effect {
  const pitch = player === 0 ? 'D6' : 'A6';
  return [{ wave: 'sine', pitch, seconds: 0.16, volume: 0.2, delaySeconds: 0.05 }];
}

/** The game's effects and its tune. */
export const soundtrack: Soundtrack<State | MatchState, Cue | MatchCue> = {
  effect(cue) {
    const player = 'player' in cue ? cue.player : 0;
    if (cue.type === 'jump') return jump(cue.progress, player);
    if (cue.type === 'island') return island(player);
    return { refused: REFUSED, crossed: CROSSED, hit: HIT, count: COUNT, go: GO, carried: CARRIED }[
      cue.type
    ];
  },
  tune(state) {
    const playing = 'mode' in state ? state.phase === 'race' : !state.endedBy;
    return playing ? TUNE : undefined;
  },
};
