import { defineMessage, msg, str } from '@lilypad-arcade/cabinet/localize';
import type { ScreenValues } from '../questions/index.js';
import type { Fault } from '../questions/judge.js';

/** What the form calls each answer. */
export const LABELS: Record<keyof ScreenValues, string> = {
  rows: defineMessage('Rows', { desc: 'Of bricks' }),
  columns: defineMessage('Columns', { desc: 'Of bricks' }),
  score: defineMessage('Score'),
  highScore: defineMessage('High score'),
  level: defineMessage('Level'),
  ballX: defineMessage('Ball x', { desc: "The ball's position across" }),
  ballY: defineMessage('Ball y', { desc: "The ball's position down" }),
  paddleX: defineMessage('Paddle x', { desc: "The paddle's position across" }),
};

/** Why an answer will not do, and what would. */
export function describeFault(
  name: keyof ScreenValues,
  fault: Fault,
  [min, max]: readonly [number, number],
): string {
  return [reasonFor(name, fault), msg(str`Enter a whole number from ${min} to ${max}.`)].join(' ');
}

function reasonFor(name: keyof ScreenValues, { code, quote }: Fault): string {
  if (code === 'too-long') return msg('This answer is too long.');
  if (code === 'empty') return msg('An answer is needed.');
  if (code === 'not-whole') return msg(str`${quote} is not a whole number in digits.`);
  const isUnder = code === 'under';
  switch (name) {
    case 'ballX':
      return isUnder
        ? msg(str`${quote} puts the ball past the left wall.`)
        : msg(str`${quote} puts the ball past the right wall.`);
    case 'ballY':
      return isUnder
        ? msg(str`${quote} is not below the bricks.`)
        : msg(str`${quote} is not above the paddle.`);
    case 'paddleX':
      return isUnder
        ? msg(str`${quote} puts the paddle past the left wall.`)
        : msg(str`${quote} puts the paddle past the right wall.`);
    default:
      return isUnder ? msg(str`${quote} is too small.`) : msg(str`${quote} is too large.`);
  }
}
