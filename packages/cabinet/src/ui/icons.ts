import { html, type TemplateResult } from 'lit';

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';

const ICONS = {
  pause: 'M8 5v14M16 5v14',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  muted: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
};

const ARROWS: Partial<Record<string, string>> = {
  '←': 'M20 12H4m7-7l-7 7l7 7',
  '→': 'M4 12h16m-7-7l7 7l-7 7',
  '↑': 'M12 20V4m-7 7l7-7l7 7',
  '↓': 'M12 4v16m-7-7l7 7l7-7',
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return drawing(ICONS[name]);
}

/** A key with this label. Arrows are drawn: many system fonts have none, and finding one that has is slow. */
export function keyCap(label: string): TemplateResult {
  const arrow = ARROWS[label];
  return arrow
    ? html`<kbd role="img" aria-label=${label}>${drawing(arrow)}</kbd>`
    : html`<kbd>${label}</kbd>`;
}

function drawing(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
