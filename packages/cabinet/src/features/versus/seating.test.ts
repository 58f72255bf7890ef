import { expect, test } from 'vitest';
import { Seating, type PadName } from './seating.js';

const pad = (index: number, id = 'Pad'): PadName => ({ index, id });
function sitDown(...connected: PadName[]) {
  const seating = new Seating(() => connected);
  return { seating, connected, devices: () => seating.holders.map((holder) => holder?.device) };
}

test('a half of the keyboard takes its own seat, or else the other, and only once', () => {
  const { seating, devices } = sitDown(pad(0));
  expect([seating.joinByKeys(1), seating.joinByKeys(1)]).toEqual([true, false]);
  expect(devices()).toEqual([undefined, 'keys']);
  seating.leave(1);
  seating.joinByPad(pad(0));
  seating.joinByKeys(0);
  expect(seating.holders[1]).toEqual({ device: 'keys', half: 0 });
  expect(seating.joinByKeys(1)).toBe(false);
});

test('the one mouse moves over, and both sides of a touch screen can be taken', () => {
  const { seating, devices } = sitDown();
  seating.joinByPointer('mouse', 0);
  seating.joinByPointer('mouse', 1);
  expect(devices()).toEqual([undefined, 'mouse']);
  seating.leave(1);
  seating.seatBoth('touch');
  expect(devices()).toEqual(['touch', 'touch']);
});

test('a lost seat goes to a pad of its model that connects, or to whichever pad presses', () => {
  const { seating, connected } = sitDown(pad(0), pad(1), pad(2));
  seating.joinByPad(pad(0));
  seating.joinByPad(pad(1));
  connected.splice(1, 1);
  expect([seating.isLost(0), seating.isLost(1)], 'an idle pad does not step in').toEqual([
    false,
    true,
  ]);
  for (const other of [pad(0), pad(3, 'Other')]) seating.reconnect(other);
  expect(seating.hasLostPad).toBe(true);
  connected.push(pad(3));
  seating.reconnect(pad(3));
  expect([seating.seatOfPad(pad(3)), seating.hasLostPad]).toEqual([1, false]);

  connected.pop();
  seating.leave(0);
  seating.joinByPad(pad(2));
  expect(seating.seatOfPad(pad(2)), 'before an empty seat').toBe(1);
});

test('nobody joins beside a lone player, whose controls they would take', () => {
  const { seating, devices } = sitDown(pad(0));
  seating.seatLonePlayer();
  expect([seating.joinByKeys(1), seating.joinByPad(pad(0))]).toEqual([false, false]);
  expect(devices()).toEqual(['all', undefined]);
});

test('with no computer, an empty seat gets the half of the keyboard that is left', () => {
  const { seating } = sitDown(pad(0));
  seating.joinByPad(pad(0));
  seating.joinByKeys(0);
  seating.leave(0);
  seating.seatBoth('keys');
  expect(seating.holders).toEqual([
    { device: 'keys', half: 1 },
    { device: 'keys', half: 0 },
  ]);
});

test('the tally lasts while the same opponents play, whatever they play with', () => {
  const { seating } = sitDown();
  seating.seatLonePlayer();
  seating.countWin(1);
  seating.leave(0);
  seating.joinByKeys(0);
  seating.countWin(0);
  expect(seating.wins).toEqual([1, 1]);
  seating.sitting.strength = 'expert';
  expect(seating.wins).toEqual([0, 0]);
  seating.joinByKeys(1);
  seating.countWin(1);
  seating.sitting.strength = 'novice';
  expect(seating.wins).toEqual([0, 1]);
});
