import { lettering, type GameManifest } from '@lilypad-arcade/cabinet';
import { html, type TemplateResult } from 'lit';

/** Shown while the first game is on its way. */
export function loadingTemplate({ title, howTo, accent }: GameManifest): TemplateResult {
  return html`
    <div class="play message" .style=${`--accent: var(--arcade-accent, ${accent})`}>
      <p class="unseen" role="status">${title} is loading</p>
      <h1>${lettering(title)}</h1>
      <p>${howTo}</p>
      <strong class="note">Loading…</strong>
    </div>
  `;
}
