import { fillPath, strokePath, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { drawPlayerMark, PLAYERS, type PlayerLook } from '@lilypad-arcade/cabinet/players';
import { createPoses, GREEN, type FrogPoses, type Skin } from '../../draw/frog-sprites.js';
import { createHappyFrog } from '../../draw/homes.js';
import { PALETTE } from '../../draw/palette.js';

/** All the pictures of one player. Each carries that player's mark as well as their colour. */
export interface SeatLook {
  readonly colour: string;
  readonly poses: FrogPoses;
  readonly atHome: Sprite;
  /** Flies over a claimed home. */
  readonly flag: Sprite;
  /** Points down at the player's frog. */
  readonly pointer: Sprite;
}

const PINK: Skin = {
  outline: '#5a1250',
  skin: '#f56fd0',
  light: '#ffc4f0',
  shade: '#d147ad',
  face: PLAYERS[1].colour,
};

function createLook(player: PlayerLook, colours: Skin): SeatLook {
  const { colour } = player;
  const skin: Skin = {
    ...colours,
    paintMark: (context, y) => drawPlayerMark(context, { ...player, colour: 'white' }, 0, y, 6),
  };
  return {
    colour,
    poses: createPoses(skin),
    atHome: createHappyFrog(skin),
    flag: {
      width: 40,
      height: 56,
      paint(context) {
        const cloth = 'M-15-23h31l-5 11 5 11h-31z';
        strokePath(context, PALETTE.night, 5, `M-15 24V-24${cloth}`);
        strokePath(context, PALETTE.text, 2, 'M-15 24V-24');
        fillPath(context, colour, cloth);
        drawPlayerMark(context, { ...player, colour: 'white' }, -2, -12, 7);
      },
    },
    pointer: {
      width: 28,
      height: 40,
      paint(context) {
        const tip = 'M-5 10h10l-5 6z';
        strokePath(context, PALETTE.night, 4, tip);
        fillPath(context, colour, tip);
        drawPlayerMark(context, player, 0, -4, 10);
      },
    },
  };
}

/** The pictures of the first and the second player. */
export const LOOKS: readonly [SeatLook, SeatLook] = [
  createLook(PLAYERS[0], GREEN),
  createLook(PLAYERS[1], PINK),
];
