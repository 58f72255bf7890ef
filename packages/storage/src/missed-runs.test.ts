import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import './database.fixture.js';
import { dropMissedRun, keepMissedRun, listMissedRuns, openStorage } from './index.js';

const TEXT = readFileSync(new URL('../fixtures/missed-run-v1.json', import.meta.url), 'utf8');
const EARLY = JSON.parse(TEXT);

/** As in a browser, its items are its own properties. */
class WebStorage {
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, value: string) {
    this[key] = value;
  }
  removeItem(key: string) {
    delete this[key];
  }
}
beforeEach(() => void vi.stubGlobal('localStorage', new WebStorage()));

test('a version 1 run is listed whole, and no damaged one', () => {
  localStorage.setItem('lilypad-arcade:missed-1:early-1', TEXT);
  localStorage.setItem('lilypad-arcade:missed-1:cut', TEXT.slice(0, 99));
  keepMissedRun({ ...EARLY, id: 'negative', score: -1 });
  expect(listMissedRuns()).toEqual([EARLY]);
});

test('a run is dropped only at the moment that was stored', () => {
  const later = { ...EARLY, revision: 'b' };
  keepMissedRun(later);
  dropMissedRun(EARLY);
  dropMissedRun({ ...later, givenUp: undefined });
  expect(listMissedRuns()).toEqual([later]);
  dropMissedRun(later);
  expect(listMissedRuns()).toEqual([]);
});

test("erasing deletes its own database's runs, and nothing else", async () => {
  keepMissedRun(EARLY);
  localStorage.setItem('theme', 'dark');
  await (await openStorage({ name: 'other' })).erase();
  expect(listMissedRuns()).toHaveLength(1);
  await (await openStorage()).erase();
  expect(Object.keys(localStorage)).toEqual(['theme']);
});

test('a browser that denies web storage has no runs, and nothing throws', () => {
  vi.stubGlobal('localStorage', undefined);
  keepMissedRun(EARLY);
  dropMissedRun(EARLY);
  expect(listMissedRuns()).toEqual([]);
});
