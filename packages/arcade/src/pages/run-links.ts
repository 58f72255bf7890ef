import { html, type TemplateResult } from 'lit';

/** Watch and Race for one run. `source` is where the cabinet finds it, as in `device.ID`. */
export function runLinks(
  game: string,
  source: string,
  { name, score }: { name: string; score: number },
): TemplateResult {
  const link = (action: string, label: string, icon: string): TemplateResult => html`
    <a
      class="button run-action"
      href="#/play/${game}?${action}=${encodeURIComponent(source)}"
      aria-label="${label} ${name}'s ${score}"
    >
      ${actionIcon(icon)}${label}
    </a>
  `;
  return html`${link('watch', 'Watch', 'M7 4l13 8-13 8z')}${link('race', 'Race', 'M5 21V4h14l-3 5 3 5H5')}`;
}

export function actionIcon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
