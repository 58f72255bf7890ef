import { expect, test } from 'vitest';
import { createScoreClient } from '../index.js';
import { ADDRESS, fakeServer, offline, refusal } from './server.fixture.js';

const ENTRY = { id: 'a', name: '<b>Pip</b>', score: 10, level: 1, date: 5 };

test('a server has one address, however it is written', () => {
  for (const address of ['HTTP://Scores.test:80/hall', `${ADDRESS}?lang=de#/scores`])
    expect(createScoreClient(address).address).toBe(ADDRESS);
});

test.each(['ftp://scores.test/', 'javascript:alert(1)', 'http://pip:secret@scores.test/'])(
  '%s is not a server',
  (address) => expect(() => createScoreClient(address)).toThrow('an http or https address'),
);

test('a table keeps only what is known, and a name stays as it is', async () => {
  fakeServer().intercept = () => Response.json({ entries: [{ ...ENTRY, actions: 'x' }] });
  expect(await createScoreClient(ADDRESS).table('climb', 'calm')).toEqual({ entries: [ENTRY] });
});

test.each([
  ['a page', () => new Response('<!doctype html>'), 'bad-answer', false],
  ['an id that is a path', () => tableOf({ id: '../player' }), 'bad-answer', false],
  ['a date that no Date holds', () => tableOf({ date: 9e15 }), 'bad-answer', false],
  ['a score that is text', () => tableOf({ score: '10' }), 'bad-answer', false],
  ["a proxy's refusal", () => new Response('', { status: 413 }), 'bad-answer', false],
  ["a proxy's error", () => new Response('', { status: 502 }), 'bad-answer', false],
  ['no answer', offline, 'unreachable', false],
  ['too many requests', () => refusal(429, 'slow-down'), 'slow-down', false],
  ['a refusal', () => refusal(404, 'not-found'), 'not-found', true],
])('%s is an error with a code', async (_name, answer, code, final) => {
  fakeServer().intercept = answer;
  const reading = createScoreClient(ADDRESS).table('climb', 'calm');
  await expect(reading).rejects.toMatchObject({ code, final });
});

function tableOf(changes: object) {
  return Response.json({ entries: [{ ...ENTRY, ...changes }] });
}
