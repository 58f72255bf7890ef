import { utcDay, type Persistence, type RunManager } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { whileConnected } from '../host/connection.js';
import type { CabinetHost } from '../host/properties.js';
import { msg, str } from '../localize.js';
import { choiceButton, offersChoices } from '../ui/choices.js';
import { warningNote } from '../ui/warning.js';
import { describeDay, describeStreak, describeWait, everyMinute } from './daily-clock.js';

interface DailySetup {
  game: Game;
  runs: RunManager;
  persistence: Pick<Persistence, 'streak'>;
}

/** Offers the run that is the same for everyone today, and says which day a daily run belongs to. */
export function daily(host: CabinetHost, { game, runs, persistence }: DailySetup): Feature {
  function keepTime(): void {
    const { day } = runs.terms;
    if (!day) return;
    if (runs.phase === 'ready' && day !== utcDay()) runs.prepare();
    host.requestUpdate();
  }
  whileConnected(host, (signal) => everyMinute(keepTime, signal));

  return {
    details() {
      const { day } = runs.terms;
      if (!day) return nothing;
      const isPast = day !== utcDay();
      const date = describeDay(day);
      const title = isPast
        ? msg(str`The past daily challenge of ${date}`)
        : msg(str`The daily challenge of ${date}`);
      if (runs.phase === 'paused') return warningNote(title);
      const { streak } = persistence;
      const about = streak > 0 ? describeStreak(streak) : msg('The same run for everyone');
      const next = isPast
        ? msg('Restart plays the new one')
        : msg(str`Next in ${describeWait()}`, { desc: 'The time until the next daily challenge.' });
      // A screen reader does not announce each change of a timer.
      return warningNote(html`${title} · ${about} · <span role="timer">${next}</span>`);
    },
    buttons() {
      if (!offersChoices(game, runs)) return nothing;
      const on = runs.request.kind === 'daily';
      return choiceButton('daily', msg('Daily challenge'), on, () =>
        runs.select(on ? undefined : { kind: 'daily', day: utcDay() }),
      );
    },
  };
}

/** What Continue leads to, where the save is a daily run. */
export function dailySaveNote(day: string, score: number): TemplateResult {
  const words =
    day === utcDay()
      ? msg(
          str`Continue has your run of ${score} {0, plural, one {point} other {points}} from this daily, ${describeDay(day)}. Play gives it up.`,
        )
      : msg(
          str`Continue has your run of ${score} {0, plural, one {point} other {points}} from the past daily of ${describeDay(day)}. Play gives it up.`,
        );
  return html`<p class="note warning">${words}</p>`;
}
