import { playRecord, type Rules } from '@lilypad-arcade/engine';
import { beforeEach, describe, expect, test } from 'vitest';
import { climb, clock, DAY, newManager, play, RIVAL } from './climb.fixture.js';
import {
  canChallenge,
  challengeOutcome,
  createRewinder,
  isRanked,
  type RunRequest,
} from './index.js';

const PRACTICE: RunRequest = { kind: 'practice', level: 1 };
const DAILY: RunRequest = { kind: 'daily', day: DAY };
const CHALLENGE: RunRequest = { kind: 'challenge', rival: RIVAL };

beforeEach(() => void (clock.ms = 0));

function started(request?: RunRequest, config = {}, rules = climb) {
  const manager = newManager(config, rules);
  const shares: number[] = [];
  const startRewind = createRewinder(manager.runs, (share) => shares.push(share));
  manager.runs.select(request);
  manager.runs.start();
  manager.events.length = 0;
  return { ...manager, startRewind, shares, types: () => manager.events.map(({ type }) => type) };
}

describe('phases', () => {
  test('a run goes from ready through play and pause to its end, and only play has ticks', () => {
    const { runs, events } = newManager();
    const seen = [runs.phase];
    for (const act of ['pause', 'resume', 'start', 'pause', 'pause', 'resume'] as const) {
      runs[act]();
      play(runs, 1);
      seen.push(runs.phase);
    }
    play(runs, 'die', 5);
    expect([...seen, runs.phase].join()).toBe(
      'ready,ready,ready,playing,paused,paused,playing,over',
    );
    expect(runs.run?.tick).toBe(3);
    expect(events.map(({ type }) => type).join()).toBe(
      'prepare,prepare,start,checkpoint,checkpoint,pause,resume,over',
    );
  });

  test('the start screen shows the run that will be played, and the next has another seed', () => {
    const { runs } = newManager();
    const { seed } = runs.run!;
    runs.start();
    expect(runs.run?.seed).toBe(seed);
    runs.start();
    expect(runs.run?.seed).not.toBe(seed);
  });

  test('a change during a run applies to the next', () => {
    const { runs } = started();
    runs.configure({ level: 4 });
    expect(runs.run?.status.level).toBe(1);
    runs.start();
    expect(runs.run?.status.level).toBe(4);
  });

  test('every listener hears of the end before the restart that the first one asks for', () => {
    const { runs } = started();
    const heard: string[] = [];
    runs.subscribe(({ type }) => type === 'over' && runs.start());
    runs.subscribe(({ type }) => heard.push(type));
    play(runs, 'die');
    expect(heard).toEqual(['tick', 'over', 'prepare', 'start']);
  });

  test('a new size reaches the rules once, with the next command', () => {
    const sizes: unknown[] = [];
    const any = { default: 1, expected: '', accepts: () => true };
    const options = { ...climb.options, width: any, height: any };
    const { runs } = newManager({}, { ...climb, options, resize: (_, size) => sizes.push(size) });
    runs.resize({ width: 3, height: 4 });
    runs.start();
    play(runs, 2);
    runs.resize({ width: 5, height: 6 });
    play(runs, 2);
    expect([runs.run?.options, runs.terms.kind]).toMatchObject([{ width: 3 }, 'normal']);
    expect(sizes).toEqual([{ width: 5, height: 6 }]);
  });
});

describe('errors', () => {
  test('a bad option leaves no run, until it is put right', () => {
    const { runs } = newManager({ level: 0 });
    runs.start();
    expect([runs.phase, runs.run, runs.error?.code]).toEqual(['ready', undefined, 'bad-option']);
    runs.configure({});
    expect([runs.run?.tick, runs.error]).toEqual([0, undefined]);
  });

  test.each(['rules', 'listener'])(
    'an exception in the %s stops play, with no checkpoint',
    (place) => {
      const { runs, types } = started();
      runs.subscribe(({ type }) => type === 'tick' && place === 'listener' && JSON.parse('?'));
      play(runs, place === 'rules' ? 'throw' : 1, 5);
      runs.resume();
      expect([runs.phase, runs.error?.code]).toEqual(['paused', 'crashed']);
      runs.prepare();
      expect([types(), runs.error]).toEqual([['pause', 'fail', 'prepare'], undefined]);
    },
  );

  test('so does one in making the state', () => {
    const { runs } = newManager({}, { ...climb, create: () => JSON.parse('?') });
    expect(runs.error?.code).toBe('crashed');
  });
});

describe('terms', () => {
  test.each([
    [undefined, {}, 'calm'],
    [undefined, { seed: 5, level: 1, mode: 'wild' }, 'wild'],
    [undefined, { options: { walls: [{ y: 2, x: 1 }] } }, 'calm'],
    [undefined, { options: { walls: [] } }, undefined],
    [undefined, { options: { startLives: 2 } }, undefined],
    [undefined, { level: 2 }, undefined],
    [DAILY, { level: 2 }, `calm:daily:${DAY}`],
    [DAILY, { options: { startScore: 5 } }, undefined],
    [CHALLENGE, { level: 2, mode: 'wild' }, 'calm'],
    [PRACTICE, {}, undefined],
  ])('%j with %j goes to the table %s', (request, config, table) => {
    const { runs } = started(request, config);
    expect(isRanked(runs.terms) ? runs.table : undefined).toBe(table);
  });

  test('a game may name options that leave a run ranked', () => {
    const rules: Rules = { ...climb, rankedOptions: ['walls'] };
    expect(started(undefined, { options: { walls: [] } }, rules).runs.terms.kind).toBe('normal');
  });

  test('one tick below full speed marks a run for good, but a slow setting alone does not', () => {
    const { runs } = started();
    runs.setSpeed(0.5);
    expect(runs.table).toBe('calm:slowed');
    runs.setSpeed(1);
    expect(runs.table).toBe('calm');
    runs.setSpeed(0.5);
    play(runs, 1);
    runs.setSpeed(1);
    play(runs, 'die');
    expect([runs.table, canChallenge(runs.terms)]).toEqual(['calm:slowed', false]);
  });

  test('the daily run is the same all day, and the next after midnight UTC is another', () => {
    const { runs } = started(DAILY, { seed: 1 });
    const { seed } = runs.run!;
    clock.ms = 24 * 3600_000 - 60_000;
    runs.start();
    expect([seed === 1, runs.run?.seed]).toEqual([false, seed]);
    clock.ms += 120_000;
    expect(runs.table).toBe(`calm:daily:${DAY}`);
    runs.start();
    expect([runs.table, runs.run?.seed === seed]).toEqual(['calm:daily:2027-03-15', false]);
  });

  test.each([DAILY, CHALLENGE, { ...PRACTICE, level: 3 }])(
    "after $kind, the host's own scene has its own level",
    (request) => {
      const { runs } = newManager();
      runs.select(request);
      runs.configure({ options: { level: 7, walls: [] } });
      expect([runs.run?.status.level, runs.terms]).toMatchObject([7, { kind: 'unranked' }]);
    },
  );

  test('another mode, or the same options again, leave practice chosen', () => {
    const { runs } = newManager({ options: { startLives: 3 } });
    runs.select(PRACTICE);
    runs.configure({ options: { startLives: 3 }, mode: 'wild' });
    expect(runs.terms.kind).toBe('practice');
  });
});

describe('a challenge', () => {
  test('has its own seed, outlives practice and the daily run, and holds in its mode only', () => {
    const { runs } = newManager({ seed: 1 });
    for (const request of [CHALLENGE, PRACTICE, undefined, DAILY, undefined]) runs.select(request);
    expect([runs.run?.seed, runs.terms.rival]).toEqual([77, { name: 'Bo', score: 15 }]);
    runs.configure({ seed: 1, mode: 'wild' });
    expect([runs.run?.seed, runs.terms.rival]).toEqual([1, undefined]);
  });

  test.each([
    [15, 1, 'lost'],
    [16, 1, 'won'],
    [16, 0.5, 'slowed'],
  ])('with %i points at speed %d is %s', (score, speed, outcome) => {
    const { runs } = started(CHALLENGE);
    runs.setSpeed(speed);
    play(runs, 'die');
    expect(challengeOutcome(runs.terms, score)).toBe(outcome);
  });
});

describe('rewinding', () => {
  const rewind = ({ runs, startRewind }: ReturnType<typeof started>, steps: number) => {
    startRewind();
    play(runs, steps);
    runs.stopRewind();
  };

  test('is for practice alone', () => {
    const game = started();
    const { runs } = game;
    rewind(game, 10);
    expect(runs.run?.tick).toBe(10);
  });

  test('goes back at most 10 s a hold, and leaves a record of only what stands', () => {
    const game = started(PRACTICE);
    const { runs } = game;
    play(runs, 'score', 5000, 'score', 99);
    for (let hold = 1; hold <= 8; hold++) {
      rewind(game, 999);
      expect(runs.run?.tick).toBe(5101 - 600 * hold);
    }
    play(runs, 'climb', 400);
    rewind(game, 10);
    expect(runs.run?.status).toMatchObject({ score: 10, level: 2 });
    expect(playRecord(climb, runs.run!.record()!).snapshot()).toEqual(runs.run?.snapshot());
  });

  test('takes the player clear of a death, and a pause ends it', () => {
    const { runs, events, startRewind } = started(PRACTICE);
    play(runs, 99, 'die');
    startRewind();
    expect([runs.phase, runs.run?.tick]).toEqual(['playing', 70]);
    runs.pause();
    expect(events.at(-2)).toMatchObject({ type: 'checkpoint', run: { tick: 70 } });
    expect([runs.rewinding, runs.run?.record()?.ticks]).toEqual([false, 70]);
  });

  test('does not play a long run again from its start', () => {
    let steps = 0;
    const game = started(PRACTICE, {}, { ...climb, step: () => steps++ });
    const { runs } = game;
    play(runs, 50 * 3600);
    steps = 0;
    rewind(game, 1);
    expect(steps).toBeLessThan(250);
  });

  test('holds still while it plays a continued run from its start, a slice in each step', () => {
    let steps = 0;
    const game = started(PRACTICE, {}, { ...climb, step: () => steps++ });
    const { runs } = game;
    play(runs, 10_000);
    runs.restore({ id: 'saved', kind: 'practice', slowed: false } as never, runs.run!);
    runs.resume();
    steps = 0;
    rewind(game, 1);
    expect([runs.run?.tick, steps < 3000]).toEqual([10_000, true]);
    game.shares.length = 0;
    rewind(game, 10);
    expect(runs.run?.tick).toBe(10_000 - 2 * 7);
    expect(game.shares.slice(0, 5).map((share) => share.toFixed(1))).toEqual([
      '0.3',
      '0.6',
      '0.8',
      '1.0',
      '1.0',
    ]);
    steps = 0;
    rewind(game, 0);
    expect(steps).toBe(0);
  });
});
