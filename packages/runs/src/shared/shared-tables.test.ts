import { expect, test } from 'vitest';
import { SharedTables } from '../index.js';
import { fakeServer, newTab, offline } from './server.fixture.js';

function setUp() {
  const server = fakeServer();
  server.intercept = (line, serve) => {
    if (line === 'GET days/climb/calm') return Response.json({ days: ['2027-03-13'] });
    if (line === 'GET days/climb/wild') return Response.json({ days: ['2027-03-14'] });
    return serve();
  };
  const tables = new SharedTables(newTab(), 'climb', ['calm', 'wild']);
  const shown = () => tables.shown?.map(({ mode, day = 'main' }) => `${mode} ${day}`);
  return { server, tables, shown };
}

test('it shows each mode, and the latest day or the chosen one', async () => {
  const { tables, shown } = setUp();
  await tables.update('1');
  expect(shown()).toEqual(['calm main', 'wild main', 'wild 2027-03-14']);
  tables.chosenDay = '2027-03-13';
  await tables.update('1');
  expect(shown()).toEqual(['calm main', 'wild main', 'calm 2027-03-13']);
});

test('only a new revision is read, and a failure leaves what was shown', async () => {
  const { server, tables, shown } = setUp();
  await tables.update('1');
  server.intercept = offline;
  await tables.update('1');
  await expect(tables.update('2')).rejects.toMatchObject({ code: 'unreachable' });
  expect(shown()).toHaveLength(3);
});
