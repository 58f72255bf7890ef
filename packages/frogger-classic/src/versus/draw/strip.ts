import {
  drawText,
  fillBox,
  textSprite,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { msg } from '@lilypad-arcade/cabinet/localize';
import { drawPlayerMark, PLAYERS } from '@lilypad-arcade/cabinet/players';
import { SEATS, TICKS_PER_SECOND, type Seat } from '@lilypad-arcade/engine';
import { PALETTE } from '../../draw/palette.js';
import { STRIP_Y } from '../../draw/timer.js';
import { homesOf, HOMES_TO_WIN, LEVELS_TO_WIN, ticksLeft } from '../../rules/versus/standing.js';
import type { MatchState } from '../../rules/versus/state.js';
import { WORLD } from '../../rules/world.js';

const TALLY_WIDTH = 270;
const EMPTY = '#39426b';
/** The clock turns amber with this little left. */
const WARNING_SECONDS = 30;

/** Draws the strip below the rows: each player's homes and levels, and the clock between them. */
export class Strip {
  readonly #tallies: (Sprite | undefined)[] = [];
  #clock: { seconds: number; sprite: Sprite } | undefined;

  draw(match: MatchState, { stamp }: Frame): void {
    for (const seat of SEATS) {
      const [homes, levels] = [homesOf(match, seat), match.players[seat].levels];
      const revision = `${homes} ${levels}`;
      let tally = this.#tallies[seat];
      if (tally?.revision !== revision) tally = { ...createTally(seat, homes, levels), revision };
      this.#tallies[seat] = tally;
      stamp(tally, seat === 0 ? TALLY_WIDTH / 2 : WORLD.width - TALLY_WIDTH / 2, STRIP_Y);
    }
    // The clock stops with the match.
    const tick = match.tick - (match.phase === 'end' ? match.phaseTicks : 0);
    const hasRunOut = match.decidedBy !== 'home';
    const seconds = hasRunOut ? 0 : Math.ceil(ticksLeft({ tick }) / TICKS_PER_SECOND);
    if (this.#clock?.seconds !== seconds) this.#clock = { seconds, sprite: createClock(seconds) };
    stamp(this.#clock.sprite, WORLD.width / 2, STRIP_Y);
  }
}

function createClock(seconds: number): Sprite {
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return textSprite(text, {
    size: 16,
    colour: seconds > WARNING_SECONDS ? PALETTE.text : PALETTE.amber,
  });
}

function createTally(seat: Seat, homes: number, levels: number): Sprite {
  const player = PLAYERS[seat];
  const rows = [
    {
      label: msg('Homes', { desc: 'The bays that a frog has claimed. About 7 characters.' }),
      left: -122,
      count: homes,
      outOf: HOMES_TO_WIN,
    },
    { label: msg('Levels'), left: 16, count: levels, outOf: LEVELS_TO_WIN },
  ];
  return {
    width: TALLY_WIDTH,
    height: 36,
    paint(context) {
      fillBox(context, '#1a2140', 0, 0, TALLY_WIDTH - 8, 30, 15);
      for (const { label, left, count, outOf } of rows) {
        drawText(context, label, left + 28, 0, { size: 10, colour: player.colour, maxWidth: 52 });
        for (let index = 0; index < outOf; index++) {
          const colour = index < count ? player.colour : EMPTY;
          drawPlayerMark(context, { ...player, colour }, left + 72 + index * 23, 0, 10.5);
        }
      }
    },
  };
}
