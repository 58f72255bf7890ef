import type { Soundtrack } from '@lilypad-arcade/cabinet';
import type { Effect, Tune } from '@lilypad-arcade/sound';
import { boom, crack } from './assets/index.js';
import type { Cue, State } from './rules/state.js';

const arpeggio = (...notes: string[]): Effect =>
  notes.map((pitch, index) => ({
    wave: 'triangle',
    pitch,
    seconds: 0.25,
    delaySeconds: index * 0.09,
  }));

const EFFECTS: Record<Exclude<Cue['type'], 'cracked'>, Effect> = {
  fired: [{ wave: 'square', pitch: 1100, slideTo: 330, seconds: 0.08, volume: 0.14 }],
  burned: [{ wave: 'noise', pitch: 220, seconds: 0.18, volume: 0.35 }],
  crashed: [{ sample: boom, volume: 0.8 }],
  cleared: arpeggio('D5', 'F5', 'A5', 'E6'),
  'extra-life': arpeggio('A5', 'D6', 'A5', 'D6', 'F#6'),
  'saucer-came': arpeggio('G#5', 'D5', 'G#5', 'D5'),
  'saucer-fired': [{ wave: 'sawtooth', pitch: 260, slideTo: 780, seconds: 0.16, volume: 0.25 }],
  'saucer-hit': [{ sample: boom, volume: 0.7, rate: 1.5 }],
};

const TUNE: Tune = {
  stepsPerMinute: 232,
  voices: [
    {
      wave: 'triangle',
      notes: `D2 . D2 D3 . D2 A2 . | Bb1 . Bb1 Bb2 . Bb1 F2 . |
              G1 . G2 D2 . G2 D2 . | A1 . A2 E2 . A2 C#3 .`,
    },
    {
      wave: 'sine',
      volume: 0.35,
      notes: `A4 - - D5 E5 - F5 - | D5 - - - . F5 E5 D5 | Bb4 - - D5 G5 - F5 - | E5 - - - - - . . |
              A5 - - F5 E5 - D5 - | F5 - - - . D5 C5 Bb4 | D5 - - Bb4 G4 - Bb4 - | A4 - - - C#5 - E5 -`,
    },
    { wave: 'noise', volume: 0.08, notes: '. . A7 . . . A7 A7' },
  ],
};

/** Samples for what breaks, and synthesised tones for the rest. */
export const soundtrack: Soundtrack<State, Cue> = {
  effect: (cue) =>
    cue.type === 'cracked'
      ? [{ sample: crack, volume: 0.6, rate: 0.7 + cue.rock.size * 0.3 }]
      : EFFECTS[cue.type],
  tune: () => TUNE,
};
