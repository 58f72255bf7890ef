import { render } from 'lit';
import { readingsTemplate } from '../templates/display.js';
import { Controller } from './controller.js';

/** The share of the remaining points that the display adds at each count. */
const COUNTED_SHARE = 0.55;
/** Digits cannot be read any faster, and each change costs a layout. */
const COUNT_EVERY_SECONDS = 1 / 16;

/** The numbers on the score display. The element renders only when one of them changes. */
export class ReadoutController extends Controller {
  /** The score as shown, which ticks up to the real one. */
  score = 0;
  level = 0;
  lives = 0;
  /** The latest news for a screen reader. */
  news = '';
  #secondsSinceCount = 0;

  reset(): void {
    const { score = 0, level = 0, lives = 0 } = this.machine.play.shownRun?.status ?? {};
    Object.assign(this, { score, level, lives, news: '' });
    this.machine.host.requestUpdate();
  }

  advance(elapsedSeconds: number): void {
    const { play, host, settings } = this.machine;
    if (!play.shownRun) return;
    const { score, level, lives } = play.shownRun.status;
    const onlyScore = level === this.level && lives === this.lives;
    this.#secondsSinceCount += elapsedSeconds;
    if (onlyScore && (score === this.score || this.#secondsSinceCount < COUNT_EVERY_SECONDS))
      return;
    this.#secondsSinceCount = 0;

    if (level !== this.level) this.news = `Level ${level}`;
    else if (lives < this.lives) this.news = `Life lost, ${lives} left`;
    else if (lives > this.lives) this.news = `Extra life, ${lives} now`;
    const share = settings.looks.reducedMotion ? 1 : COUNTED_SHARE;
    this.score = Math.min(score, this.score + Math.ceil(Math.abs(score - this.score) * share));
    if (onlyScore) return this.#show();
    this.level = level;
    this.lives = lives;
    host.requestUpdate();
  }

  /** A display that has stopped shows the real numbers. */
  hostUpdate(): void {
    const { play } = this.machine;
    if (play.phase !== 'playing') this.reset();
  }

  hostUpdated(): void {
    this.#show();
  }

  #show(): void {
    const list = this.machine.host.renderRoot.querySelector<HTMLElement>('#readings');
    if (list) render(readingsTemplate(this.machine), list);
  }
}
