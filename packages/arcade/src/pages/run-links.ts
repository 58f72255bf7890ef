import { msg, str } from '@lilypad-arcade/cabinet/localize';
import { shownName } from '@lilypad-arcade/cabinet/menus';
import { html, type TemplateResult } from 'lit';

/** Watch and Race for one run. `source` is where the cabinet finds it, as in `device.ID`. */
export function runLinks(
  game: string,
  source: string,
  { name, score }: { name: string; score: number },
): TemplateResult {
  const link = (
    action: string,
    label: string,
    spoken: string,
    icon: string,
  ): TemplateResult => html`
    <a
      class="button run-action"
      href="#/play/${game}?${action}=${encodeURIComponent(source)}"
      aria-label=${spoken}
    >
      ${actionIcon(icon)}${label}
    </a>
  `;
  const watch = link(
    'watch',
    msg('Watch'),
    msg(str`Watch ${shownName(name)}'s ${score}`, {
      desc: 'A player’s name, and the score of their run.',
    }),
    'M7 4l13 8-13 8z',
  );
  const race = link(
    'race',
    msg('Race'),
    msg(str`Race ${shownName(name)}'s ${score}`, {
      desc: 'Race against a run: a player’s name, and its score.',
    }),
    'M5 21V4h14l-3 5 3 5H5',
  );
  return html`${watch}${race}`;
}

export function actionIcon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
