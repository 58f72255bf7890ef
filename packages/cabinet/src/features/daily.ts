import { utcDay, type RunManager } from '@lilypad-arcade/runs';
import { nothing } from 'lit';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { choiceButton, choiceNote, offersChoices } from '../ui/choices.js';

/** Offers the run that is the same for everyone today. */
export function daily({ game, runs }: { game: Game; runs: RunManager }): Feature {
  return {
    details() {
      const { day } = runs.terms;
      return runs.phase === 'ready' && day
        ? choiceNote(
            `The daily challenge of ${day}: the same run for everyone, with its own table.`,
          )
        : nothing;
    },
    buttons() {
      if (!offersChoices(game, runs)) return nothing;
      const on = runs.request.kind === 'daily';
      return choiceButton('Daily challenge', on, () =>
        runs.select(on ? undefined : { kind: 'daily', day: utcDay() }),
      );
    },
  };
}
