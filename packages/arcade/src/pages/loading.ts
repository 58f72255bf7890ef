import { lettering, type GameManifest } from '@lilypad-arcade/cabinet';
import { msg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { html, type TemplateResult } from 'lit';

/** Shown while the first game is on its way. */
export function loadingTemplate({ title, howTo, accent }: GameManifest): TemplateResult {
  return html`
    <div class="play message" .style=${`--accent: var(--arcade-accent, ${accent})`}>
      <p class="unseen" role="status">${msg(str`${translate(title)} is loading`)}</p>
      <h1>${lettering(translate(title))}</h1>
      <p>${translate(howTo)}</p>
      <strong class="note">${msg('Loading…')}</strong>
    </div>
  `;
}
