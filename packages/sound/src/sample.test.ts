import { beforeEach, expect, test, vi } from 'vitest';
import { unlocked } from './audio.fixture.js';
import { sample } from './index.js';

const fetch = vi.fn();

beforeEach(() => {
  fetch.mockReset().mockImplementation(async () => new Response('four'));
  vi.stubGlobal('fetch', fetch);
  // A second for each byte.
  const decodeAudioData = async (bytes: ArrayBuffer) => ({ duration: bytes.byteLength });
  vi.stubGlobal('OfflineAudioContext', function () {
    return { decodeAudioData };
  });
});

async function loaded() {
  const bell = sample('bell.wav');
  await bell.load();
  return bell;
}

test('a sample is fetched once, however often it is asked for', async () => {
  const bell = sample('bell.wav');
  expect([bell.loaded, fetch.mock.calls.length]).toEqual([false, 0]);
  await Promise.all([bell.load(), bell.load()]);
  await bell.load();
  expect([bell.loaded, fetch.mock.calls.length]).toEqual([true, 1]);
});

test('a missing sample is named, and can be asked for again', async () => {
  fetch.mockResolvedValueOnce(new Response('', { status: 404 }));
  const bell = sample('bell.wav');
  await expect(bell.load()).rejects.toThrow('bell.wav gave the status 404.');
  await bell.load();
  expect(bell.loaded).toBe(true);
});

test('a clip that has not loaded, or has a bad number, is refused by name', async () => {
  const { speaker } = unlocked();
  expect(() => speaker.play([{ sample: sample('bell.wav') }])).toThrow('bell.wav has not loaded');
  const bell = await loaded();
  expect(() => speaker.play([{ sample: bell, rate: 0 }])).toThrow('"rate" must be');
});

test("a clip plays through its channel's volume, with its own rate, volume and delay", async () => {
  const bell = await loaded();
  const { speaker, audio } = unlocked();
  speaker.effectsVolume = 0;
  speaker.play([{ sample: bell, rate: 2, volume: 0.8, delaySeconds: 1 }]);
  audio.advance(0.9);
  expect(audio.heard).toEqual([]);
  audio.advance(0.2);
  const [source] = audio.heard;
  const [fader, channel] = [source!.output!, source!.output!.output!];
  expect(source).toMatchObject({ buffer: bell.buffer, playbackRate: { value: 2 } });
  expect([fader.gain.value, channel.gain.events.at(-1)![0]]).toEqual([0.8, 0]);
});

test('muting stops a clip that is sounding, and drops later ones', async () => {
  const bell = await loaded();
  const { speaker, audio } = unlocked();
  speaker.play([{ sample: bell }]);
  audio.advance(0.5);
  speaker.muted = true;
  speaker.play([{ sample: bell }]);
  audio.advance(0.1);
  expect(audio.heard.map(({ output }) => output)).toEqual([undefined]);
});

test('stopping effects leaves the music', async () => {
  const bell = await loaded();
  const { speaker, audio } = unlocked();
  speaker.setTune({ sample: bell });
  speaker.play([{ sample: bell }]);
  audio.advance(0.5);
  speaker.stopEffects();
  audio.advance(0.1);
  expect(audio.heard.filter(({ output }) => output).map(({ loop }) => loop)).toEqual([true]);
});

test('a clip loops as music, and carries on where it was stopped or muted', async () => {
  const bell = await loaded();
  const { speaker, audio } = unlocked();
  for (let second = 0; second < 5; second++) {
    speaker.setTune({ sample: bell });
    audio.advance(1);
  }
  speaker.setTune(undefined);
  audio.advance(2);
  speaker.setTune({ sample: bell });
  audio.advance(2);
  speaker.muted = true;
  audio.advance(1);
  speaker.muted = false;
  audio.advance(0.1);
  expect(audio.heard.map(({ loop, offset, output }) => [loop, offset, Boolean(output)])).toEqual([
    [true, 0, false],
    [true, expect.closeTo(1), false],
    [true, expect.closeTo(3), true],
  ]);
});
