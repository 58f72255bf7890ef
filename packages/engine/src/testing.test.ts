import { expect, test } from 'vitest';
import { choiceOption, IDLE, MAX_SEED, OptionError, withModes, type ModeRules } from './index.js';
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

/** The game with a match, whose rules can be changed. */
function withMatch(changes: Partial<ModeRules<{ mode: string; total: number }>> = {}) {
  const players = [0, 1].map(() => ({ score: 0, lives: 1 }));
  const versus: ModeRules<{ mode: string; total: number }> = {
    create: () => ({ mode: 'versus', total: 0 }),
    step() {},
    status: () => ({ score: 0, level: 1, lives: 2, outcome: 'playing', players }),
    ...changes,
  };
  const options = { ...tally.options, mode: choiceOption(['calm', 'versus']) };
  return withModes({ ...tally, options } as Tally, { versus });
}

test("every mode is checked, and a match with the second player's commands too", () => {
  const rules = withMatch({
    step: (state, _, { second }) => (state.total += second?.pressed.length ? Math.random() : 0),
  });
  expect(checkOf('same seed', rules)).toThrow('On seed 1 in mode versus of tally');
  checkOf('same seed', rules, { options: { mode: 'calm' } })();
});

test('a match gets a bot for each seat', () => {
  const seats = [];
  const createBot = (seat) => (seats.push(seat), () => IDLE);
  checkOf('same seed', withMatch(), { createBot, seeds: [1], ticks: 1 })();
  expect(seats).toEqual([undefined, { player: 0 }, { player: 1 }]);
});

test('a mode that refuses the given options is left out', () => {
  const rules = withMatch({
    create() {
      throw new OptionError('mode', 'calm', 'versus');
    },
  });
  checkOf('same seed', rules, { options: { level: 2 } })();
  expect(checkOf('same seed', rules)).toThrow(OptionError);
});

test.each([
  [{}, 'players must list two'],
  [{ players: [{}, {}], winner: 0 }, 'winner must be 0 or 1, and be left out until'],
  [{ players: [{}, {}], winner: 2, outcome: 'won' }, 'winner must be 0 or 1'],
])('a match with the status %j fails', (changes, words) => {
  const status = ({ total }) => ({
    score: 0,
    level: 1,
    lives: 2,
    outcome: 'playing',
    ...(total && changes),
  });
  const rules = withMatch({ step: (state) => state.total++, status } as object);
  expect(checkOf('plain JSON', rules)).toThrow(words);
});
