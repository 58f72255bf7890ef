import type { Sprite } from '@lilypad-arcade/cabinet/drawing';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { ALL_BRICKS } from '../../rules/content/all-bricks.js';
import { BONUSES } from '../../rules/content/bonuses.js';
import type { BonusKind, BrickKind } from '../../rules/state.js';
import { spriteOfBrick } from '../brick.js';
import { ALL_BRICK_ART } from './all-bricks.js';
import { BONUS_NAMES, bonusSprite, BRICK_NAMES, brickSprite } from './index.js';

const bonuses = Object.keys(BONUSES) as BonusKind[];

beforeAll(() => void vi.stubGlobal('Path2D', String));
afterAll(() => void vi.unstubAllGlobals());

/** The paths that a sprite paints, without their colours. */
function shapesOf(sprite: Sprite) {
  const shapes: string[] = [];
  const note = (name: string) => (path: unknown) => {
    if (path && (name === 'fill' || name === 'stroke')) shapes.push(`${path as string}`);
    return { addColorStop() {} };
  };
  sprite.paint(new Proxy({}, { get: (_, name: string) => note(name) }) as CanvasRenderingContext2D);
  return shapes;
}

const kindsOfShape = (sprites: Sprite[]) =>
  new Set(sprites.map((each) => shapesOf(each).join())).size;

test('no two bonuses differ only in colour', () => {
  expect(kindsOfShape(bonuses.map((kind) => bonusSprite(kind)))).toBe(29);
});

test('good bonuses share one outline, bad ones another, and a gamble has a third', () => {
  const natureOf = (kind: BonusKind) => `${BONUSES[kind].good} ${BONUSES[kind].gamble}`;
  const outlineOf = (kind: BonusKind) => shapesOf(bonusSprite(kind))[0];
  expect(new Set(bonuses.map(outlineOf)).size).toBe(3);
  expect(new Set(bonuses.map((kind) => natureOf(kind) + outlineOf(kind))).size).toBe(3);
});

test.each([20, 37, 130])('no two new bricks differ only in colour at a width of %i', (width) => {
  const kinds = Array.from('RK123VHIJ*!=@') as BrickKind[];
  expect(kindsOfShape(kinds.map((kind) => brickSprite(kind, width)))).toBe(kinds.length);
});

test.each(['S', '3', 'V', 'J'] as const)('brick %s changes shape with every hit', (kind) => {
  const { hits } = ALL_BRICKS[kind];
  const stages = Array.from({ length: hits }, (_, damage) =>
    spriteOfBrick(ALL_BRICK_ART[kind], 37, damage, hits),
  );
  expect(kindsOfShape(stages)).toBe(hits);
});

test('no two bricks, and no two bonuses, have the same name', () => {
  for (const names of [Object.values(BRICK_NAMES), Object.values(BONUS_NAMES)]) {
    expect([...new Set(names)]).toEqual(names);
  }
});
