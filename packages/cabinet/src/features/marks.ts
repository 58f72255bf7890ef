import { utcDay, type RunManager } from '@lilypad-arcade/runs';
import { html, nothing } from 'lit';
import type { Feature } from '../feature.js';
import { msg, str } from '../localize.js';
import { describeTarget } from './challenges.js';
import { describeDay } from './daily-clock.js';
import { marksStyles } from './marks-styles.js';

/** Says what sets the run apart, in a corner of the game, with whatever goes `beside` that. */
export function marks(runs: RunManager, beside: () => unknown[]): Feature {
  return {
    styles: marksStyles,
    layer() {
      const { kind, day, rival, slowed } = runs.terms;
      const words = [
        kind === 'practice' && msg('Practice'),
        kind === 'debug' && msg('Debug: not ranked'),
        day &&
          (day === utcDay()
            ? msg(str`Daily ${describeDay(day)}`)
            : msg(str`Past daily ${describeDay(day)}`)),
        rival && describeTarget(rival.score),
        slowed && msg('Slowed'),
      ].filter(Boolean);
      const added = beside().filter((each) => each !== nothing);
      if (words.length + added.length === 0 || runs.phase === 'ready') return nothing;
      return html`<div class="corner">
        ${words.length > 0 ? html`<p part="marks" class="marks">${words.join(' · ')}</p>` : nothing}
        ${added}
      </div>`;
    },
  };
}
