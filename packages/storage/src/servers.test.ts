import { expect, test, vi } from 'vitest';
import { failure, RECORD } from './database.fixture.js';
import { openStorage } from './index.js';

const SERVER = 'http://127.0.0.1/';
const ENTRY = { server: SERVER, id: 'a', name: 'Ann', record: RECORD };

test('a key is made once for each server, even by two tabs, and outlasts a refusal', async () => {
  const [{ servers }, other] = [await openStorage(), await openStorage()];
  expect(await servers.get(SERVER)).toBeUndefined();
  const [first, second] = await Promise.all([
    servers.answer(SERVER, true),
    other.servers.answer(SERVER, false),
  ]);
  expect(first.key).toMatch(/^[\da-f]{64}$/);
  expect([second.key, await servers.get(SERVER)]).toEqual([first.key, { ...first, agreed: false }]);
  expect((await servers.answer(`${SERVER}b/`, true)).key).not.toBe(first.key);
});

test("the outbox holds each of a server's runs once, in order", async () => {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  const { outbox } = await openStorage();
  const daily = { ...ENTRY, id: 'z', day: '2027-03-14' };
  const renamed = { ...ENTRY, name: 'Bo' };
  for (const entry of [daily, ENTRY, renamed, { ...ENTRY, server: `${SERVER}b/` }]) {
    await outbox.add(entry);
  }
  expect(await outbox.list(SERVER)).toEqual([daily, renamed]);
  await outbox.delete(SERVER, 'a');
  expect(await outbox.list(SERVER)).toEqual([daily]);
  await expect(outbox.add({ ...ENTRY, record: {} })).rejects.toMatchObject(
    failure('invalid', '"record"'),
  );

  for (let count = 0; count < 200; count++) await outbox.add({ ...ENTRY, id: `${count}` });
  const waiting = await outbox.list(SERVER);
  expect([waiting.length, waiting[0].id]).toEqual([200, '0']);
  expect(await outbox.list(`${SERVER}b/`)).toHaveLength(1);
});

test('a full outbox keeps the best run of each table, however old', async () => {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  const { outbox } = await openStorage();
  const bests = [
    { ...ENTRY, id: 'best', score: 90 },
    { ...ENTRY, id: 'day', score: 1, day: '2027-03-14' },
    { ...ENTRY, id: 'game', score: 1, record: { ...RECORD, game: 'other' } },
    { ...ENTRY, id: 'mode', score: 1, record: { ...RECORD, options: { mode: 'other' } } },
    { ...ENTRY, id: 'rules', score: 1, record: { ...RECORD, rulesVersion: 99 } },
  ];
  for (const entry of bests) await outbox.add(entry);
  for (let count = 0; count < 200; count++)
    await outbox.add({ ...ENTRY, id: `${count}`, score: 90 - (count % 2) });
  const waiting = await outbox.list(SERVER);
  expect([waiting.length, waiting[5].id]).toEqual([200, '5']);
  expect(waiting.slice(0, 5)).toEqual(bests);
});

test('erasing withdraws a yes and empties the outbox, but keeps the key', async () => {
  const storage = await openStorage();
  const { key } = await storage.servers.answer(SERVER, true);
  await storage.outbox.add(ENTRY);
  await storage.erase();
  expect(await storage.servers.get(SERVER)).toEqual({ agreed: false, key });
  expect(await storage.outbox.list(SERVER)).toEqual([]);
});
