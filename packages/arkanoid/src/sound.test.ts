import { createRun } from '@lilypad-arcade/engine';
import { createSpeaker } from '@lilypad-arcade/sound';
import { expect, test } from 'vitest';
import { CUES } from './cues.fixture.js';
import { rules, type Cue } from './rules/index.js';
import { soundtrack } from './sound.js';
import { HERON_KING } from './tunes/heron-king.js';
import { STILL_WATER } from './tunes/still-water.js';

test('every cue, capsule and bonus has a valid effect of its own', () => {
  const speaker = createSpeaker();
  const effects = CUES.map((cue) => soundtrack.effect(cue) ?? []);
  for (const effect of effects) {
    expect(effect.length).toBeGreaterThan(0);
    speaker.play(effect);
  }
  expect(new Set(effects.map((effect) => JSON.stringify(effect))).size).toBe(CUES.length);
  expect(() => speaker.play([{ wave: 'sine', pitch: 'H4', seconds: 1 }])).toThrow('not a note');
});

test('the pitch climbs through a streak, and then stays at the top', () => {
  const pitches = [1, 2, 3, 6, 11, 500].map(
    (streak) => soundtrack.effect({ type: 'break', kind: 'R', streak } as Cue)?.[0]?.pitch,
  );
  expect(pitches).toEqual(['C5', 'D5', 'E5', 'C6', 'C7', 'C7']);
});

test('the boss has his own tune, which makes way for the fanfare', () => {
  const stateOf = (level: number) => createRun(rules, { seed: 1, options: { level } }).state;
  const ending = { ...stateOf(33), interlude: { after: 'victory', ticksLeft: 9 } } as const;
  const tunes = [stateOf(1), stateOf(33), ending].map((state) => soundtrack.tune?.(state));
  expect(tunes).toEqual([STILL_WATER, HERON_KING, undefined]);
});
