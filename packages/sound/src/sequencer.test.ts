import { expect, test, vi } from 'vitest';
import { unlocked } from './audio.fixture.js';
import type { Tune } from './index.js';

const tuneOf = (...parts: string[]): Tune => ({
  stepsPerMinute: 600,
  voices: parts.map((notes) => ({ wave: 'sine', notes })),
});
const SCALE = tuneOf('A2 A3 A4 A5 A6');

test('a tune loops on the beat, with holds, rests, bars and a shorter voice', () => {
  const { speaker, audio } = unlocked();
  const tune = tuneOf('A4 - | . A5', 'A2 .', '');
  for (let frame = 0; frame < 60; frame++) {
    speaker.setTune(tune);
    audio.advance(0.01);
  }
  const steps = (seconds: number) => Number((seconds * 10).toFixed(6));
  const first = audio.heard[0]!.startTime!;
  expect(audio.pitches).toEqual([440, 110, 110, 880, 440, 110]);
  expect(audio.heard.map((node) => steps(node.startTime! - first))).toEqual([0, 0, 2, 3, 4, 4]);
  expect(audio.heard.map((node) => steps(node.stopTime - node.startTime!))).toEqual([
    2, 1, 1, 1, 2, 1,
  ]);
});

test.each(['stopped', 'muted', 'interrupted'])(
  'a tune that is %s has no timer, and carries on with its next note',
  (how) => {
    const { speaker, audio } = unlocked();
    const setPlaying = (playing: boolean) => {
      if (how === 'stopped') speaker.setTune(playing ? SCALE : undefined);
      if (how === 'muted') speaker.muted = !playing;
      if (how === 'interrupted') audio.become(playing ? 'running' : 'interrupted');
    };
    speaker.setTune(SCALE);
    audio.advance(0.2);
    setPlaying(false);
    audio.advance(2);
    expect([audio.pitches, vi.getTimerCount()]).toEqual([[110, 220], 0]);
    setPlaying(true);
    audio.advance(0.2);
    expect(audio.pitches).toEqual([110, 220, 440, 880]);
  },
);

test('another tune replaces the first, which then starts from its beginning', () => {
  const { speaker, audio } = unlocked();
  for (const tune of [SCALE, tuneOf('C4'), SCALE]) {
    speaker.setTune(tune);
    audio.advance(0.2);
  }
  expect(audio.pitches).toEqual([110, 220, 262, 262, 110, 220]);
});

test('no burst of notes follows a stall', () => {
  const { speaker, audio } = unlocked();
  speaker.setTune(SCALE);
  audio.advance(5, { stalled: true });
  audio.heard.length = 0;
  audio.advance(0.5);
  expect(audio.pitches).toEqual([110, 220, 440]);
  const [first, second] = audio.heard;
  expect(second!.startTime! - first!.startTime!).toBeCloseTo(0.1);
});
