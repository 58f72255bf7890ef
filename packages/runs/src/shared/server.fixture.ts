import 'fake-indexeddb/auto';
import type { RunRecord } from '@lilypad-arcade/engine';
import { withStorage } from '@lilypad-arcade/storage';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { createScoreClient, SharedScores, type EnteredRun, type Terms } from '../index.js';

export const ADDRESS = 'http://scores.test/hall/';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('indexedDB', new IDBFactory());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

export const refusal = (status: number, code: string, headers = {}) =>
  Response.json({ code, message: 'For developers.' }, { status, headers });

type Post = { name: string; record: RunRecord; day?: string };
type Interception = (line: string, serve: () => Response) => Response | Promise<Response>;

/** Stands in for `fetch`. It keeps entries by their seed, and `intercept` can come between. */
export function fakeServer() {
  const server = {
    entries: new Map<string, Post>(),
    requests: [] as { line: string; key: string | null }[],
    intercept: undefined as Interception | undefined,
    posts: () => server.requests.filter(({ line }) => line === 'POST runs').length,
    names: () => [...server.entries.values()].map(({ name }) => name),
  };
  function serve(line: string, body: Post): Response {
    const { entries } = server;
    const id = line.split('/')[1] ?? '';
    if (line === 'GET info') return Response.json({ sharedScores: true });
    if (line === 'POST runs') {
      entries.set(`e${body.record.seed}`, body);
      return Response.json({ id: `e${body.record.seed}`, score: 10, level: 1, rank: entries.size });
    }
    if (line.startsWith('GET tables')) return Response.json({ entries: [] });
    if (line.includes('runs/') && !entries.has(id)) return refusal(404, 'not-found');
    if (line.startsWith('GET runs/')) return Response.json(entries.get(id));
    if (line === 'PATCH player') for (const entry of entries.values()) entry.name = body.name;
    else if (line === 'DELETE player') entries.clear();
    else entries.delete(id);
    return new Response(null, { status: 204 });
  }
  vi.stubGlobal('fetch', async (url: string, init: RequestInit) => {
    const line = `${init.method ?? 'GET'} ${url.replace(`${ADDRESS}api/`, '')}`;
    server.requests.push({ line, key: new Headers(init.headers).get('Authorization') });
    const answer = () => serve(line, JSON.parse((init.body as string | undefined) ?? '{}'));
    return server.intercept ? server.intercept(line, answer) : answer();
  });
  return server;
}

export function offline(): never {
  throw new TypeError('Failed to fetch');
}

export const newTab = (address = ADDRESS) =>
  new SharedScores({ client: createScoreClient(address), withStorage });

export function ended(seed: number, terms: Partial<Terms> = {}): EnteredRun {
  const record = { game: 'climb', rulesVersion: 1, seed, options: {}, ticks: 9, commands: 'AA' };
  return {
    id: `run-${seed}`,
    score: 10,
    terms: { kind: 'normal', slowed: false, ...terms },
    record: { format: 1, ...record },
  };
}
