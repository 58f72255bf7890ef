import { createSpeaker } from '@lilypad-arcade/sound';
import { expect, test } from 'vitest';
import { DEATH_LINES } from './endings.js';
import type { Death, MatchCue } from './rules/index.js';
import { emptyScene } from './rules/scene.fixture.js';
import { emptyMatch } from './rules/versus/match.fixture.js';
import { CLOCK_TICKS } from './rules/versus/standing.js';
import { soundtrack } from './sound.js';
import { HURRIED_TUNE, TUNE } from './tune.js';

// The type makes this list complete.
const DETAILS: Record<MatchCue['type'], object[]> = {
  hop: [{}, { player: 1 }],
  claim: [{ player: 0 }, { player: 1 }],
  count: [{}],
  go: [{}],
  gates: [{}],
  victory: [{}],
  'sudden-death': [{}],
  rev: [{}],
  hurry: [{}],
  'extra-life': [{}],
  level: [{}],
  won: [{}],
  lost: [{}],
  dive: [{}],
  otter: [{}],
  lurk: [{}],
  fly: [{}],
  lady: [{}],
  bonus: [{}],
  home: [{}],
  cleared: [{}],
  land: [{ on: 'road' }, { on: 'river' }],
  death: Object.keys(DEATH_LINES).map((cause) => ({ cause: cause as Death })),
};
const CUES = Object.entries(DETAILS).flatMap(([type, details]) =>
  details.map((detail) => ({ type, ...detail }) as MatchCue),
);

test('every cue, and every cause of death, has a valid effect of its own', () => {
  const speaker = createSpeaker();
  const effects = CUES.map((cue) => soundtrack.effect(cue) ?? []);
  for (const effect of effects) {
    expect(effect.length).toBeGreaterThan(0);
    speaker.play(effect);
  }
  expect(new Set(effects.map((effect) => JSON.stringify(effect))).size).toBe(CUES.length);
  expect(() => speaker.play([{ wave: 'sine', pitch: 'H4', seconds: 1 }])).toThrow('not a note');
});

test('all notes of both tunes are valid', () => {
  const speaker = createSpeaker();
  for (const tune of [TUNE, HURRIED_TUNE]) speaker.setTune(tune);
  const wrong = { ...TUNE, voices: [{ wave: 'sine', notes: 'H4' }] } as const;
  expect(() => speaker.setTune(wrong)).toThrow('not a note');
});

test('melody, bass and chords each have sixteen bars of eight steps', () => {
  for (const { notes } of TUNE.voices.slice(0, 3)) {
    const bars = notes.split('|').flatMap((bar) => bar.match(/\S+/g)?.length ?? []);
    expect(bars).toEqual(Array(16).fill(8));
  }
});

test('the tune hurries in the last five seconds, and stops for a death', () => {
  const scene = emptyScene();
  const tunes = [1499, 1, 300].map((ticks) => (scene.wait(ticks), soundtrack.tune?.(scene.state)));
  expect(tunes).toEqual([TUNE, HURRIED_TUNE, undefined]);
});

test('the tune of a match hurries in sudden death, and stops for the winner', () => {
  const scene = emptyMatch();
  expect(soundtrack.tune?.(scene.state)).toBe(TUNE);
  scene.state.tick = CLOCK_TICKS;
  expect(soundtrack.tune?.(scene.state)).toBe(HURRIED_TUNE);
  scene.claim(0);
  expect(soundtrack.tune?.(scene.state)).toBeUndefined();
});
