import type { Seat } from '@lilypad-arcade/engine';
import { html, type TemplateResult } from 'lit';
import { PLAYERS } from '../../players.js';

/** For the `style` of what belongs to a player. A strict Content-Security-Policy allows it as a property. */
export const colourOf = (seat: Seat): string => `--player: ${PLAYERS[seat].colour}`;

/** The mark that a player's piece carries on the field. */
export function markTemplate(seat: Seat): TemplateResult {
  return html`<svg class="mark" viewBox="-1 -1 2 2" aria-hidden="true" .style=${colourOf(seat)}>
    <path d=${PLAYERS[seat].mark} />
  </svg>`;
}
