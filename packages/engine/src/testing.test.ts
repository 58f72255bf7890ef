import { expect, test } from 'vitest';
import { IDLE, MAX_SEED } from './index.js';
import { tally, type State, type Tally } from './tally.fixture.js';
import { ruleChecks } from './testing.js';

for (const [name, check] of ruleChecks(tally, { seeds: [0, MAX_SEED] }))
  test(`in a sound game, ${name}`, check);

/** The game with a fault added to each step. */
const withFault = (fault: Tally['step']): Tally => ({
  ...tally,
  step(state, command, context) {
    tally.step(state, command, context);
    fault(state, command, context);
  },
});
const checkOf = (words: string, rules: Tally, setup = {}) =>
  ruleChecks(rules, setup).find(([name]) => name.includes(words))![1];

test('unseeded randomness fails the check of the same seed', () => {
  const rules = withFault((state) => (state.total += Math.random()));
  expect(checkOf('same seed', rules)).toThrow('On seed 1 of tally');
});

test('memory outside the state fails the check of saving', () => {
  const seen = new WeakSet<State>();
  const rules = withFault((state) => {
    if (seen.has(state)) state.total++;
    seen.add(state);
  });
  checkOf('same seed', rules)();
  expect(checkOf('save and restore', rules)).toThrow('save and restore');
});

test('reading what a replay does not hold fails the check of replays', () => {
  const rules = withFault((state, command) => (state.total += 'aim' in command ? 1 : 0));
  const setup = { createBot: () => () => ({ ...IDLE, aim: 1 }), ticks: 50 };
  checkOf('same seed', rules, setup)();
  expect(checkOf('replay', rules, setup)).toThrow('a replay ends where its run did');
});

test('a variable shared between runs fails the check of independence', () => {
  let shared = 0;
  const rules = withFault((state, _, { tick }) => {
    shared = tick === 0 ? 0 : shared + 1;
    state.total += shared;
  });
  checkOf('same seed', rules)();
  expect(checkOf('independent', rules)).toThrow('two runs are independent');
});

test.each(['pointer', 'stick', 'size'] as const)('random input finds a throw on a %s', (field) => {
  const rules = withFault((_, command) => {
    if (command[field]) throw new Error('Unexpected input');
  });
  expect(checkOf('never throws', rules)).toThrow('Unexpected input');
});

const withHole = [1];
withHole.length = 2;

test.each([
  [NaN, '.extra is NaN'],
  [Infinity, '.extra is Infinity'],
  [-0, '.extra is -0'],
  [{ deep: [undefined] }, '.extra.deep.0 is of type undefined'],
  [withHole, '.extra.1 is of type undefined'],
  [new Map(), '.extra is not a plain object'],
  [Object.create(null), '.extra is not a plain object'],
])(
  'value %#, which JSON would change, is found whether a step or create made it',
  (extra, words) => {
    expect(
      checkOf(
        'plain JSON',
        withFault((state) => Object.assign(state, { extra })),
      ),
    ).toThrow(`At tick 1 on seed 1, run.state${words}`);
    const create: Tally['create'] = (...given) => ({ ...tally.create(...given), extra });
    expect(checkOf('plain JSON', { ...tally, create })).toThrow(
      `As created on seed 1, state${words}`,
    );
  },
);
