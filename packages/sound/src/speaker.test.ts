import { expect, test, vi } from 'vitest';
import { contexts, unlocked } from './audio.fixture.js';
import { createSpeaker, type Effect } from './index.js';

const beep = (pitch: number | string = 440): Effect => [{ wave: 'square', pitch, seconds: 0.2 }];

test('an effect before the first gesture is dropped, and one in that gesture sounds', () => {
  const speaker = createSpeaker();
  speaker.play(beep(100));
  expect(contexts).toEqual([]);
  speaker.unlock();
  speaker.play(beep(200));
  const audio = contexts[0]!;
  audio.advance(0.1);
  audio.become('running');
  audio.advance(1);
  expect(audio.pitches).toEqual([200]);
});

test('effects do not queue up while the browser keeps audio blocked', () => {
  const speaker = createSpeaker();
  speaker.unlock();
  const audio = contexts[0]!;
  speaker.play(beep());
  audio.advance(1);
  speaker.play(beep());
  audio.become('running');
  audio.advance(1);
  expect(audio.heard).toEqual([]);
});

test('a speaker tells when audio that it asked for stays blocked, and when it starts', () => {
  const told: boolean[] = [];
  const speaker = createSpeaker({ onBlockedChange: () => told.push(speaker.blocked) });
  speaker.unlock();
  expect(speaker.blocked).toBe(false);
  const audio = contexts[0]!;
  audio.advance(1);
  speaker.unlock();
  audio.advance(1);
  audio.become('running');
  expect(told).toEqual([true, false]);
});

test.each(['suspended', 'interrupted'])('a gesture resumes audio that was %s', (state) => {
  const { speaker, audio } = unlocked();
  audio.resume.mockClear();
  audio.become(state);
  speaker.play(beep(100));
  speaker.unlock();
  expect(audio.resume).toHaveBeenCalledOnce();
  speaker.play(beep(200));
  audio.become('running');
  audio.advance(1);
  expect(audio.pitches).toEqual([200]);
});

test('without audio, nothing throws', () => {
  vi.stubGlobal('AudioContext', undefined);
  const speaker = createSpeaker();
  expect(() => {
    speaker.unlock();
    speaker.play(beep());
    speaker.setTune({ stepsPerMinute: 60, voices: [] });
    speaker.dispose();
  }).not.toThrow();
});

test('muting cuts effects short and drops new ones', () => {
  const { speaker, audio } = unlocked();
  speaker.play(beep(100));
  audio.advance(0.05);
  speaker.muted = true;
  speaker.play(beep(200));
  speaker.muted = false;
  audio.advance(1);
  expect(audio.pitches).toEqual([100]);
  expect(audio.heard[0]!.stopTime).toBeLessThan(0.11);
});

test('in a flood of effects, the newest are heard', () => {
  const { speaker, audio } = unlocked();
  for (let pitch = 101; pitch <= 300; pitch++) speaker.play(beep(pitch));
  audio.advance(0.1);
  expect(audio.pitches).toHaveLength(24);
  expect(audio.pitches.at(-1)).toBe(300);
});

test('a tone waits, glides, is softened, and begins and ends in silence', () => {
  const { speaker, audio } = unlocked();
  speaker.play([{ wave: 'sawtooth', pitch: 'A4', slideTo: 'A5', seconds: 1, delaySeconds: 0.5 }]);
  audio.advance(0.6);
  const source = audio.heard[0]!;
  expect(source.frequency.events).toEqual([
    [440, 0.51],
    [880, 1.51],
  ]);
  expect(source.output!.type).toBe('lowpass');
  const { events } = source.output!.output!.gain;
  expect([events[0], events.at(-1)]).toEqual([
    [0, 0.51],
    [0, 1.51],
  ]);
});

test('a steady tone has no ramp, which would make its filter costly', () => {
  const { speaker, audio } = unlocked();
  speaker.play([{ wave: 'square', pitch: 'A4', seconds: 1 }]);
  audio.advance(0.1);
  expect(audio.heard[0]!.output!.frequency.events).toEqual([[3520, 0.01]]);
});

test('notes have their concert pitches', () => {
  const { speaker, audio } = unlocked();
  for (const note of ['C4', 'F#5', 'Bb3', 'Cb4', 'A0']) speaker.play(beep(note));
  audio.advance(0.1);
  expect(audio.pitches).toEqual([262, 740, 233, 247, 28]);
});

test('the volumes are separate, and hold from before the first gesture', () => {
  const speaker = createSpeaker();
  speaker.effectsVolume = 0;
  speaker.unlock();
  const levels = () => contexts[0]!.nodes.flatMap(({ gain }) => gain.events.at(-1)?.[0] ?? []);
  const [effects, music] = levels();
  expect(effects).toBe(0);
  speaker.musicVolume = 0.5;
  speaker.effectsVolume = 1;
  expect(levels()[0]).toBeGreaterThan(music! * 2);
  expect(levels()[1]).toBe(music! / 2);
});

test('bad input is named, even while locked', () => {
  const speaker = createSpeaker();
  expect(() => speaker.play(beep('H4'))).toThrow('"H4" is not a note');
  expect(() => speaker.play(beep(0))).toThrow('above 0 hertz, not 0');
  expect(() => speaker.play([{ wave: 'sine', pitch: 1, seconds: NaN }])).toThrow('"seconds"');
  expect(() => (speaker.musicVolume = 2)).toThrow('"musicVolume" must be a number from 0 to 1');
  expect(() => speaker.setTune({ stepsPerMinute: 0, voices: [] })).toThrow('"stepsPerMinute"');
  expect(() =>
    speaker.setTune({ stepsPerMinute: 60, voices: [{ wave: 'sine', notes: 'C4 D#' }] }),
  ).toThrow('"D#" is not a note');
});

test('a tone that has ended leaves no node connected', () => {
  const { speaker, audio } = unlocked();
  const connected = () => audio.nodes.filter((node) => node.output).length;
  const before = connected();
  speaker.play([...beep(), { wave: 'noise', pitch: 900, seconds: 0.1 }]);
  audio.advance(1);
  expect([audio.heard.length, connected()]).toEqual([2, before]);
});

test('disposing releases everything, and a later gesture starts afresh', () => {
  const { speaker, audio } = unlocked();
  speaker.play(beep());
  speaker.setTune({ stepsPerMinute: 600, voices: [{ wave: 'sine', notes: 'C4' }] });
  audio.advance(0.1);
  speaker.dispose();
  expect(audio.nodes.filter((node) => node.output)).toEqual([]);
  expect([audio.state, vi.getTimerCount()]).toEqual(['closed', 0]);
  speaker.unlock();
  expect(contexts).toHaveLength(2);
});
