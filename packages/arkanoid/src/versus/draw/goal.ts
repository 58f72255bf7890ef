import {
  fillBox,
  fillPath,
  strokePath,
  verticalGradient,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { drawPlayerMark, PLAYERS } from '@lilypad-arcade/cabinet/players';
import type { Seat } from '@lilypad-arcade/engine';
import { memoize } from '../../draw/memoize.js';
import { paintGlow } from '../../draw/glow.js';
import type { MatchPlayer } from '../../rules/index.js';
import { WORLD } from '../../rules/state.js';
import { GOAL_LINE } from '../../rules/versus/goals.js';
import { GOALS_TO_WIN } from '../../rules/versus/standing.js';
import { PLAYER_TONES } from './looks.js';

const DEPTH = WORLD.height - GOAL_LINE;
const CENTRE = WORLD.width / 2;
const PIP_SPACING = 28;
const PIP_RADIUS = 9;

const goalSprite = memoize((seat: Seat, goals: number): Sprite => ({
  width: WORLD.width + 4,
  height: DEPTH + 2,
  paint(context) {
    const look = PLAYERS[seat];
    const shade = verticalGradient(context, -DEPTH / 2, DEPTH / 2, [
      `${PLAYER_TONES[seat][2]}99`,
      '#070a1a',
      '#070a1a',
    ]);
    fillBox(context, '#070a1a', 0, 0, WORLD.width + 4, DEPTH + 2);
    fillBox(context, shade, 0, 0, WORLD.width + 4, DEPTH + 2);
    fillBox(context, look.colour, 0, -DEPTH / 2, WORLD.width + 4, 2);
    for (let pip = 0; pip < GOALS_TO_WIN; pip++) {
      const x = pipX(pip) - CENTRE;
      if (pip < goals) {
        paintGlow(context, look.colour, 0.8, x, 0, 18);
        drawPlayerMark(context, look, x, 0, PIP_RADIUS);
      } else {
        context.save();
        context.transform(PIP_RADIUS - 1, 0, 0, PIP_RADIUS - 1, x, 0);
        fillPath(context, '#070a1a', look.mark);
        strokePath(context, `${look.colour}aa`, 0.16, look.mark);
        context.restore();
      }
    }
  },
}));

const NET: Sprite = {
  width: WORLD.width,
  height: 30,
  paint(context) {
    const glow = verticalGradient(context, -15, 15, ['#bdf5ff00', '#bdf5ff66', '#bdf5ff00']);
    fillBox(context, glow, 0, 0, WORLD.width, 30);
    const mesh = (rise: number): string =>
      `M${-CENTRE} ${rise / 2}${`l10 ${-rise}l10 ${rise}`.repeat(WORLD.width / 20)}`;
    strokePath(context, '#bdf5ff', 1.2, mesh(8) + mesh(-8));
    strokePath(context, '#fff', 2, `M${-CENTRE}-4H${CENTRE}`);
  },
};

/** Where the pip of a player's goal is across their end, counted from 0. */
export function pipX(pip: number): number {
  return CENTRE + (pip - (GOALS_TO_WIN - 1) / 2) * PIP_SPACING;
}

/** Draws a player's end, in a frame from their seat: a pip for each goal, and the net of any guard. */
export function drawGoal(seat: Seat, { goals, guard }: MatchPlayer, { stamp }: Frame): void {
  stamp(goalSprite(seat, goals), CENTRE, GOAL_LINE + DEPTH / 2 + 1);
  if (guard) stamp(NET, CENTRE, GOAL_LINE - 4);
}
