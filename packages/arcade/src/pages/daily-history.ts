import { describeStreak } from '@lilypad-arcade/cabinet/menus';
import { dailyStreak, daysBefore } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import { dayPicker } from './day-picker.js';
import type { Standings } from './standings.js';

const RECENT_DAYS = 14;

/** A game's streak, a lamp for each recent day, and a choice of every day that was played. */
export function dailyHistory(
  title: string,
  standings: Standings,
  chosen: () => void,
): TemplateResult | typeof nothing {
  const { days, day: shown } = standings;
  if (days.length === 0) return nothing;
  const now = Date.now();
  const recent = Array.from({ length: RECENT_DAYS }, (_, ago) => daysBefore(ago, now)).reverse();
  const played = recent.filter((day) => days.includes(day));
  return html`
    <div class="standing history">
      <div class="caption">
        <h3>Daily challenge</h3>
        <strong>${describeStreak(dailyStreak(days, now))}</strong>
      </div>
      <div class="lamps" aria-hidden="true">
        ${recent.map((day) => html`<i class="${played.includes(day) ? 'lit' : ''} ${day === shown ? 'shown' : ''}" title=${day}>${Number(day.slice(-2))}</i>`)}
      </div>
      <p class="note">
        Played on ${played.length} of the last ${RECENT_DAYS} days, and on
        ${days.length.toLocaleString('en-GB')} in all.
      </p>
      ${dayPicker(`Day of ${title}`, standings, (day) => {
        standings.chosenDay = day;
        chosen();
      })}
    </div>
  `;
}
