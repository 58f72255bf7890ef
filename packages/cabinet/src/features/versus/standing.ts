import { SEATS, type Seat, type Status } from '@lilypad-arcade/engine';
import { html, type TemplateResult } from 'lit';
import { defineMessage, msg, str, translate } from '../../localize.js';
import type { ModeParts } from '../../mode.js';
import { lettering } from '../../ui/lettering.js';
import { colourOf, markTemplate } from './marks.js';

type Players = NonNullable<Status['players']>;
type Readings = ModeParts['readings'];

const FIELDS = ['score', 'lives'] as const;
const BOTH: Readings = { score: defineMessage('Score'), lives: defineMessage('Lives') };

function readingsOf(
  players: Players,
  seat: Seat,
  readings: Readings = BOTH,
): { label: string; value: number }[] {
  return FIELDS.flatMap((field) => {
    const label = readings?.[field];
    return label ? { label: translate(label), value: players[seat]?.[field] ?? 0 } : [];
  });
}

/** Each player's numbers, for the display. */
export function readingsTemplate(
  players: Players,
  names: readonly string[],
  readings: Readings,
): TemplateResult[] {
  return SEATS.map(
    (seat) =>
      html`<div class="player" .style=${colourOf(seat)}>
        <dt>${markTemplate(seat)} ${names[seat]}</dt>
        <dd part="player player-${seat + 1}">
          ${readingsOf(players, seat, readings).map(
            ({ label, value }) => html`<span><b>${value}</b> <small>${label}</small></span>`,
          )}
        </dd>
      </div>`,
  );
}

/** The last of each player's numbers, for a screen reader. Where there are lives, a score changes too often. */
export function describeStanding(players: Players, readings: Readings): string {
  const [first, second] = SEATS.map((seat) => readingsOf(players, seat, readings).at(-1));
  return first && second
    ? msg(str`${first.label}: ${first.value} to ${second.value}`, {
        desc: 'How a match stands, as in "Goals: 3 to 1"',
      })
    : '';
}

/** The matches that each has won. */
export function tallyTemplate([first, second]: readonly [number, number]): TemplateResult {
  return html`
    <p part="tally" class="tally">
      <span class="unseen">${msg(str`Matches won in this sitting: ${first} to ${second}`)}</span>
      <span class="note" aria-hidden="true">${msg('Matches won in this sitting')}</span>
      <span class="final" dir="ltr" aria-hidden="true"
        >${markTemplate(0)}${lettering(String(first))}<i
        ></i>${lettering(String(second))}${markTemplate(1)}</span
      >
    </p>
  `;
}
