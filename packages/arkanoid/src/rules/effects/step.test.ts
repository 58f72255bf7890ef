import { createRun, IDLE, type Rules } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { rules, type Action, type Cue, type Options } from '../index.js';
import { play, playUntil, shoot } from '../scene.fixture.js';
import type { Effect, EffectState, Stack } from './effect.js';
import { beginRound, createEffectState } from './rounds.js';
import { give, strike } from './set.fixture.js';
import { stepWithEffects } from './step.js';

/** A mode with lasting effects, in a round of its own or else the boss's. */
function startMode(lasting: Stack[], layout?: string) {
  const mode: Rules<EffectState, Action, Cue, Options> = {
    ...rules,
    create(options, random) {
      const state = createEffectState(options, random);
      beginRound(state, 1, layout ? { name: 'Test', layout } : undefined, { random });
      return state;
    },
    step: (state, command, context) => stepWithEffects(state, command, context, lasting),
  };
  return createRun(mode);
}

test('lasting effects stack with each other and with bonuses, in any order, within limits', () => {
  const lasting = [
    { effect: { times: { points: 2, paddleWidth: 10 } }, stacks: 3 },
    { effect: { add: { points: 0.5, gun: 1 } }, stacks: 2 },
  ];
  for (const order of [lasting, lasting.toReversed()]) {
    const run = startMode(order, 'WW');
    give(run, 'L');
    expect(run.state.extras.stats).toMatchObject({ points: 16, gun: 3, paddleWidth: 3.5 });
    strike(run, 0);
    expect(run.state.score).toBe(16 * 50);
  }
});

test('damage deals several hits at once', () => {
  const run = startMode([{ effect: { add: { damage: 1 } }, stacks: 2 }], 'V3W');
  strike(run, 0);
  strike(run, 1);
  expect(run.state.grid.cells).toMatchObject([{ damage: 3 }, null, {}]);
});

test('each hook is told of its moment once, with its stacks', () => {
  const told: string[] = [];
  const hooks = ['onServe', 'onReturn', 'onWall', 'onHit', 'onBreak'] as const;
  const effect: Effect = {
    onCue(_, { type }) {
      if (type === 'miss') told.push(type);
    },
  };
  for (const name of hooks) effect[name] = ({ stacks }) => void told.push(`${name} ${stacks}`);
  const run = startMode([{ effect, stacks: 2 }], 'WW');
  strike(run, 0);
  shoot(run, 8, 300, -45);
  run.step(IDLE);
  shoot(run, 260, 570, 180);
  playUntil(run, 'paddle');
  shoot(run, 20, 600, 180);
  play(run, 80);
  expect(told.join()).toBe('onServe 2,onBreak 2,onHit 2,onWall 2,onReturn 2,miss,onServe 2');
});

test('a mode can have the boss', () => {
  const run = startMode([{ effect: { add: { energy: 1 } }, stacks: 1 }]);
  const ball = shoot(run, 260, 260, 0);
  playUntil(run, 'boss-hit');
  expect([run.state.boss?.damage, ball.direction.y]).toEqual([1, 1]);
});
