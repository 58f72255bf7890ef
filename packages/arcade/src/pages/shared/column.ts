import { msg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { scoreTable, type SharedStanding, type SharedTables } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import type { ModeName } from '../../modes.js';
import { dayPicker } from '../day-picker.js';
import { runLinks } from '../run-links.js';
import { tableTitle } from '../tables.js';
import { topTable, type Row } from '../top-table.js';
import type { Removal } from './removal.js';

interface ColumnProps {
  title: string;
  modes: readonly ModeName[];
  tables: SharedTables;
  /** The server did not answer the last request. */
  failed: boolean;
  removal: Removal;
  /** Called when the visitor picks another day or more places. */
  chosen: () => unknown;
}

/** One game's shared tables. */
export function sharedColumn(props: ColumnProps): TemplateResult {
  const { title, tables, failed, chosen } = props;
  const { shown } = tables;
  if (!shown) return note(failed ? msg('These scores cannot be shown just now.') : msg('Loading…'));
  if (shown.length === 0) return note(msg('The score server has no table for this game.'));
  function chooseDay(day: string | undefined): void {
    tables.chosenDay = day;
    chosen();
  }
  function toggle(): void {
    tables.expanded = !tables.expanded;
    chosen();
  }
  return html`
    ${shown.filter(({ day }) => !day).map((each) => standing(each, props))}
    ${tables.expandable ? html`<button @click=${toggle}>${tables.expanded ? msg('Show fewer places') : msg('Show more places')}</button>` : nothing}
    ${
      tables.days.length > 0
        ? html`<div class="standing history">
            <div class="caption"><h3>${msg('Daily challenge')}</h3></div>
            ${dayPicker(msg(str`Everyone's day of ${translate(title)}`, { desc: "Names the choice of a day in a game's shared tables" }), tables, chooseDay)}
          </div>`
        : nothing
    }
    ${shown.filter(({ day }) => day).map((each) => standing(each, props))}
  `;
}

function standing(
  { mode, day, entries, you }: SharedStanding,
  { title, modes, tables, removal }: ColumnProps,
): TemplateResult {
  const heading = tableTitle(modes, scoreTable(mode, { day }));
  const listed = entries.map((entry, index) => ({ ...entry, place: index + 1 }));
  if (you && !entries.some(({ id }) => id === you.id))
    listed.push({ ...you, place: you.rank, own: true });
  const rows = listed.map((entry): Row => {
    const links = runLinks(tables.game, `shared.${entry.id}`, entry);
    return { ...entry, actions: [links, entry.own ? removal.button(entry) : nothing] };
  });
  const game = translate(title);
  const label = heading
    ? msg(str`Everyone: ${game}, ${heading}`, {
        desc: 'Names a shared table, by its game and its heading',
      })
    : msg(str`Everyone: ${game}`);
  return html`
    <div class="standing ${day ? 'daily' : ''}">
      <div class="caption">
        <h3>${heading || msg('Best players')}</h3>
        ${you ? html`<strong class="rank">${msg(str`Your rank: ${you.rank}`)}</strong>` : nothing}
      </div>
      ${rows.length > 0 ? topTable(label, rows) : note(msg('Nobody has shared a score yet.'))}
      ${removal.question(you)}
    </div>
  `;
}

function note(text: string): TemplateResult {
  return html`<p class="note">${text}</p>`;
}
