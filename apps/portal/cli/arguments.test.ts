import { expect, test } from 'vitest';
import { readArguments } from './arguments.js';

test('--database comes before the environment, where an empty value names nothing', () => {
  const read = (args: string[], named: string) => readArguments(args, { LILYPAD_DATABASE: named });
  expect(read([], 'a')).toMatchObject({ command: 'serve', database: 'a' });
  expect(read(['list', '--database', 'b'], 'a')).toMatchObject({ database: 'b' });
  expect(read([], '')).toMatchObject({ database: undefined });
});

test.each([
  ['--database=', '--database must not be empty'],
  ['--database a --no-shared-scores', 'not both'],
  ['--allow-origin *', 'takes one site'],
  ['--allow-origin https://example.org/games', 'takes one site'],
  ['--trust-proxy yes', '--trust-proxy must be a whole number'],
  ['list --port 80', '--port is not an option of "list"'],
  ['remove a --game arkanoid', '--game is not an option of "remove"'],
  ['list --limit 0', '--limit must be a whole number from 1'],
  ['list --day today', '--day must be a date'],
  ['list all', 'Unknown command "list all"'],
  ['constructor', 'Unknown command'],
  ['remove', 'needs the id'],
  ['export', 'needs the name of one file'],
  ['import a b', 'needs the name of one file'],
])('"%s" is refused', (line, message) => {
  expect(() => readArguments(line.split(' '), {})).toThrow(message);
});
