import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, vi } from 'vitest';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));

const grid = (top: string) => [top.padEnd(14, '.'), ...Array(17).fill('.'.repeat(14))];

/** A level in LBreakout's format, with one row of bricks. */
export const lbreakoutLevel = (author: string, name: string, bricks: string, bonuses = '') =>
  ['Level:', author, name, 'Bricks:', ...grid(bricks), 'Bonus:', ...grid(bonuses), ''].join('\n');
