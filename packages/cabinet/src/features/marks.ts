import { utcDay, type RunManager } from '@lilypad-arcade/runs';
import { html, nothing } from 'lit';
import type { Feature } from '../feature.js';
import { marksStyles } from './marks-styles.js';

/** Says what sets the run apart, in a corner of the game, with whatever goes `beside` that. */
export function marks(runs: RunManager, beside: () => unknown[]): Feature {
  return {
    styles: marksStyles,
    layer() {
      const { kind, day, rival, slowed } = runs.terms;
      const words = [
        kind === 'practice' && 'Practice',
        kind === 'debug' && 'Debug: not ranked',
        day && (day === utcDay() ? `Daily ${day}` : `Past daily ${day}`),
        rival && `Beat ${rival.score}`,
        slowed && 'Slowed',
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
