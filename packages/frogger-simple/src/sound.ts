import type { Soundtrack } from '@lilypad-arcade/cabinet';
import type { Effect, Tone, Tune } from '@lilypad-arcade/sound';
import type { Cue, State } from './rules/index.js';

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

/** A chirp that climbs an octave over the course of a crossing. */
function jump(progress: number): Effect {
  const pitch = LOWEST_JUMP_HERTZ * (1 + progress);
  return [
    { wave: 'triangle', pitch, slideTo: pitch * 2, seconds: 0.09, volume: 0.45 },
    { wave: 'noise', pitch: 2400, seconds: 0.03, volume: 0.12 },
  ];
}

/** The game's effects and its tune. */
export const soundtrack: Soundtrack<State, Cue> = {
  effect: (cue) =>
    cue.type === 'jump'
      ? jump(cue.progress)
      : { refused: REFUSED, crossed: CROSSED, hit: HIT }[cue.type],
  tune: (state) => (state.endedBy ? undefined : TUNE),
};
