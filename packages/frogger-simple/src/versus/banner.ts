import { fillBox, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { drawPlayerMark, PLAYERS } from '@lilypad-arcade/cabinet/players';
import { SEATS, TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { BAND, bandSprite } from '../draw/band-sprite.js';
import { INK, PAPER } from '../draw/palette.js';
import { FINISH_ROW } from '../rules/versus/course.js';
import { CROSSINGS_TO_WIN, HURRY_TICKS, PHASE_TICKS } from '../rules/versus/index.js';
import type { MatchState } from '../rules/versus/state.js';
import { Caption } from './caption.js';
import type { Scene } from './course.js';

// In bands from the middle. Each frog's bar runs inwards from its crossings to the clock.
const BAR_START = 2.75;
const BAR_END = 0.75;
const FIRST_SLOT = 3.15;
const SLOT_PITCH = 0.5;
const EMPTY = '#4a5278';
const HURRY = '#ffc94d';

/** The top band of the screen: each player's crossings, how far each frog has come, and the clock. */
export class Banner {
  readonly #clock = new Caption();
  #slots: Sprite | undefined;
  #slotsKey = '';

  draw({ match, layout: { width, originX, bandHeight } }: Scene, frame: Frame): void {
    const { context } = frame;
    const y = bandHeight / 2;
    fillBox(context, INK, originX, 0, width + 2, 2 * bandHeight);

    const key = [bandHeight, ...match.players.map(({ crossings }) => crossings)].join();
    if (!this.#slots || key !== this.#slotsKey) this.#slots = createSlots(match, bandHeight);
    this.#slotsKey = key;
    frame.stamp(this.#slots, originX, y);

    for (const player of SEATS) {
      const side = 2 * player - 1;
      const bar = (colour: string, share: number): void => {
        const length = share * (BAR_START - BAR_END) * bandHeight;
        const x = originX + side * (BAR_START * bandHeight - length / 2);
        fillBox(context, colour, x, y, length, bandHeight * 0.24);
      };
      bar(EMPTY, 1);
      bar(PLAYERS[player].colour, match.players[player].row / FINISH_ROW);
    }

    if (match.result) return;
    const ticks = match.phase === 'race' ? match.ticksLeft : PHASE_TICKS.race;
    const seconds = String(Math.ceil(ticks / TICKS_PER_SECOND));
    const [size, colour] = ticks <= HURRY_TICKS ? [0.66, HURRY] : [0.46, PAPER];
    frame.stamp(this.#clock.spriteOf(seconds, size * bandHeight, colour), originX, y);
  }
}

/** Three slots for each player, with their mark in one for each crossing that they have won. */
function createSlots({ players }: MatchState, bandHeight: number): Sprite {
  const won = players.map(({ crossings }) => crossings);
  return bandSprite(bandHeight, 9 * BAND, BAND, (context) => {
    for (const player of SEATS) {
      for (let slot = 0; slot < CROSSINGS_TO_WIN; slot++) {
        const x = (2 * player - 1) * (FIRST_SLOT + slot * SLOT_PITCH) * BAND;
        if (slot < (won[player] ?? 0)) drawPlayerMark(context, PLAYERS[player], x, 0, 24);
        else drawPlayerMark(context, { ...PLAYERS[player], colour: EMPTY }, x, 0, 16);
      }
    }
  });
}
