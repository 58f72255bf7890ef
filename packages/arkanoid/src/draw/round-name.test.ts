import { createRun } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { speak } from '../language.fixture.js';
import { rules, type Options } from '../rules/index.js';
import { ROUNDS } from '../rules/rounds.js';
import { BOSS_LEVEL } from '../rules/sequence.js';
import { MOTIFS } from '../rules/upgrades/motifs.js';
import { WALLS } from '../rules/versus/walls.js';
import { ROUND_NAMES } from './content/round-names.js';
import { roundName } from './round-name.js';

const stateOf = (options: Partial<Options>) => createRun(rules, { options }).state;

test('the name of every built-in round is marked for translation, and no other', () => {
  const rounds = [...ROUNDS, stateOf({ level: BOSS_LEVEL }).grid, ...MOTIFS, ...WALLS];
  expect(new Set(ROUND_NAMES)).toEqual(new Set(rounds.map(({ name }) => name)));
});

test('a built-in name is translated, and a player’s level of the same name keeps it', () => {
  speak((english) => `<${english}>`);
  expect(roundName(stateOf({}))).toBe('<First Light>');
  expect(roundName(stateOf({ rounds: [{ name: 'First Light', layout: 'W' }] }))).toBe(
    'First Light',
  );
});
