import { formatNumber, msg, str } from '@lilypad-arcade/cabinet/localize';
import { describeDay, describeStreak } from '@lilypad-arcade/cabinet/menus';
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
        <h3>${msg('Daily challenge')}</h3>
        <strong>${describeStreak(dailyStreak(days, now))}</strong>
      </div>
      <div class="lamps" aria-hidden="true">
        ${recent.map((day) => html`<i class="${played.includes(day) ? 'lit' : ''} ${day === shown ? 'shown' : ''}" title=${describeDay(day)}>${formatNumber(Number(day.slice(-2)))}</i>`)}
      </div>
      <p class="note">
        ${msg(str`Played on ${played.length} of the last ${RECENT_DAYS} {1, plural, one {day} other {days}}, and on ${days.length} in all.`)}
      </p>
      ${dayPicker(
        msg(str`Day of ${title}`, { desc: 'Names the list of days of a game’s daily challenge.' }),
        standings,
        (day) => {
          standings.chosenDay = day;
          chosen();
        },
      )}
    </div>
  `;
}
