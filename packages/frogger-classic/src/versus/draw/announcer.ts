import { textSprite, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { msg } from '@lilypad-arcade/cabinet/localize';
import { BANNER_Y, fadeOut } from '../../draw/banner.js';
import { PALETTE } from '../../draw/palette.js';
import { Plate } from '../../draw/plate.js';
import { STRIP_Y } from '../../draw/timer.js';
import { BEAT_TICKS, PHASE_TICKS } from '../../rules/versus/phases.js';
import { CLOCK_TICKS, GATE_TICKS, isOvertime } from '../../rules/versus/standing.js';
import type { MatchState } from '../../rules/versus/state.js';
import { rowY, WORLD } from '../../rules/world.js';
import { breakLine, introLine, stakeLine } from '../lines.js';
import { LOOKS } from './looks.js';

const NEWS_TICKS = 150;
const GO_TICKS = 30;

const large = (text: string, size: number): Sprite =>
  textSprite(text, { size, colour: PALETTE.amber, outline: PALETTE.night });
const NUMBERS = ['3', '2', '1'].map((number) => large(number, 64));

/** Counts each race in, and says what has happened. During a race it hides no traffic. */
export class Announcer {
  readonly #plate = new Plate();
  readonly #go = large(msg('Go!'), 34);

  draw(match: MatchState, frame: Frame): void {
    const { phase, phaseTicks, victor } = match;
    // The cabinet speaks before the first tick and after the last.
    if (match.tick === 0 || match.outcome !== 'playing') return;
    if (victor !== null) {
      if (phase === 'cheer') fadeOut(frame, PHASE_TICKS.cheer - phaseTicks);
      this.#plate.show(breakLine(match), LOOKS[victor].colour, BANNER_Y, phaseTicks, frame);
    } else if (phase === 'intro') {
      this.#plate.show(introLine(match), PALETTE.text, BANNER_Y, phaseTicks, frame);
    } else if (phase === 'count') {
      this.#plate.show(
        stakeLine(match),
        PALETTE.amber,
        BANNER_Y,
        PHASE_TICKS.count - phaseTicks,
        frame,
      );
      const beats = (phaseTicks + frame.alpha) / BEAT_TICKS;
      const scale = frame.reducedMotion ? 1 : 1 + Math.max(0, 0.4 - (beats % 1) * 2.5);
      const number = NUMBERS[Math.floor(beats)];
      if (number) frame.stamp(number, WORLD.width / 2, rowY(8.5), { scaleX: scale, scaleY: scale });
    } else {
      this.#drawNews(match, frame);
    }
  }

  #drawNews(match: MatchState, frame: Frame): void {
    const { tick, phaseTicks } = match;
    if (phaseTicks < GO_TICKS) {
      frame.stamp(this.#go, WORLD.width / 2, BANNER_Y, { opacity: (GO_TICKS - phaseTicks) / 10 });
    }
    const [line, age] = isOvertime(match)
      ? [stakeLine(match), tick - CLOCK_TICKS]
      : [msg('Every free home is open!'), phaseTicks - GATE_TICKS];
    if (age >= 0 && age < NEWS_TICKS)
      this.#plate.show(line, PALETTE.amber, STRIP_Y, NEWS_TICKS - age, frame);
  }
}
