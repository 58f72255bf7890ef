import { IDLE, standardOptions, type Rules } from '@lilypad-arcade/engine';
import { createRunManager } from '@lilypad-arcade/runs';
import type { Effect } from '@lilypad-arcade/sound';
import type { LitElement, ReactiveController } from 'lit';
import { expect, test, vi } from 'vitest';
import type { Game } from '../game.js';
import { DEFAULT_SETTINGS } from '../settings/values.js';
import { createAudio } from './audio.js';

const { play } = vi.hoisted(() => ({ play: vi.fn() }));
vi.mock('@lilypad-arcade/sound', () => ({ createSpeaker: () => ({ play, setTune() {} }) }));

const beep = (pitch: string): Effect => [{ wave: 'sine', pitch, seconds: 0.1 }];
const [LOW, HIGH] = [beep('C3'), beep('C5')];
const EFFECTS: Record<string, Effect> = { a: LOW, b: HIGH, c: LOW };

/** Plays a run with these cues in each tick, a letter a cue, and returns what each tick sounded. */
async function hear(ticks: string[]): Promise<Effect[][]> {
  const rules: Rules = {
    id: 'beeps',
    version: 1,
    actions: [],
    options: standardOptions({ levels: 1, lives: 1 }),
    create: () => ({}),
    step(_state, _command, { tick, emit }) {
      for (const type of ticks[tick]) emit({ type });
    },
    status: () => ({ score: 0, level: 1, lives: 1, outcome: 'playing' }),
  };
  const runs = createRunManager({ rules, now: () => 0, randomSeed: () => 1 });
  runs.start();
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: false } });
  const host = Object.assign(new EventTarget(), {
    addController: (controller: ReactiveController) => controller.hostConnected?.(),
  });
  const sound: Game['sound'] = { effect: ({ type }) => EFFECTS[type] };
  createAudio(host as LitElement, {
    game: { rules, sound } as Game,
    runs,
    settings: { values: DEFAULT_SETTINGS },
    controls: { device: 'keyboard' },
    pacing: {},
  });
  // The soundtrack is taken up as if it had loaded late.
  await Promise.resolve();
  return ticks.map(() => {
    play.mockClear();
    runs.step(IDLE);
    return play.mock.calls.map(([effect]) => effect);
  });
}

test('an effect that is asked for in every tick sounds in every fourth', async () => {
  expect(await hear(Array(9).fill('aa'))).toEqual([[LOW], [], [], [], [LOW], [], [], [], [LOW]]);
});

test('ticks without a cue count towards the wait', async () => {
  expect(await hear(['a', '', '', '', 'a'])).toEqual([[LOW], [], [], [], [LOW]]);
});

test('each effect has its own wait, whichever cue asks for it', async () => {
  expect(await hear(['a', 'bc', '', '', 'bc', 'b'])).toEqual([
    [LOW],
    [HIGH],
    [],
    [],
    [LOW],
    [HIGH],
  ]);
});
