import { expect, test } from 'vitest';
import { rowsOf, type Row } from './state-rows.js';

const lines = (rows: Row[]) => rows.map(({ name, text }) => `${name} ${text}`.trim());

test('a row has its exact value, and a preview has the first few, rounded', () => {
  const ball = { x: 1 / 3, hold: null, previous: {}, kind: 'plain', y: 2 };
  const rows = rowsOf({ speed: NaN, ball, lasers: [], gates: [1, 2], name: 'x'.repeat(999) });
  expect(lines(rows)).toEqual([
    'speed NaN',
    'ball { x: 0.33, hold: null, previous: …, kind: "plain", … }',
    'lasers []',
    'gates [2]',
    `name "${'x'.repeat(200)}"…`,
  ]);
  expect(lines(rows[1].children!())[0]).toBe('x 0.3333333333333333');
});

test('of a million cells, only those that are opened are read', () => {
  let reads = 0;
  const cells = new Proxy(
    Array.from({ length: 1_000_001 }, (_, index) => index * 2),
    { get: (all, name) => (reads++, all[name]) },
  );
  let rows = rowsOf({ cells });
  const opened: string[] = [];
  while (rows.at(-1)!.children) {
    opened.push(rows.at(-1)!.name);
    rows = rows.at(-1)!.children!();
  }
  expect([opened, lines(rows)]).toEqual([['cells', '1000000 to 1000000'], ['1000000 2000000']]);
  expect(lines(rowsOf(cells)[1].children!())[0]).toBe('125000 to 127499');
  expect(reads).toBeLessThan(20);
});
