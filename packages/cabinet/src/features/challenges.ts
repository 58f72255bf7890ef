import type { Challenge, GatedRunManager, Persistence } from '@lilypad-arcade/runs';
import { html, nothing } from 'lit';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { msg, richMsg, str } from '../localize.js';
import { choiceButton, offersChoices } from '../ui/choices.js';
import { warningNote } from '../ui/warning.js';
import { nameTemplate } from './player-name.js';

interface ChallengeSetup {
  game: Game;
  runs: GatedRunManager;
  link: { readonly damaged: boolean; readonly rival: Challenge | undefined };
  persistence: Pick<Persistence, 'saves'>;
  race: { readonly speaksForLink: boolean; readonly isOwnBest: boolean };
}

/** The score that a challenge is to beat, on its button and on its mark. */
export function describeTarget(score: number): string {
  return msg(str`Beat ${score}`, { desc: 'A command: do better than this score.' });
}

/** Names the rival of a challenge, and lets the player set it aside and take it up again. */
export function challenges({ game, runs, link, persistence, race }: ChallengeSetup): Feature {
  function unfinished(): Challenge | undefined {
    const save = persistence.saves.find(({ rival }) => rival);
    if (!save?.rival) return undefined;
    return { game: save.game, mode: save.mode, seed: save.seed, day: save.day, ...save.rival };
  }

  return {
    details() {
      if (race.speaksForLink) return nothing;
      const { rival } = runs.terms;
      const changed =
        rival &&
        link.rival?.seed === runs.run?.seed &&
        (link.rival?.rulesVersion ?? 1) !== game.rules.version;
      if (changed) {
        return warningNote(
          richMsg(
            str`${nameTemplate(rival.name)} scored ${rival.score} under other rules, so the run has changed.`,
          ),
        );
      }
      if (runs.phase !== 'ready') return nothing;
      if (link.damaged) {
        return html`<p class="warning" role="alert">
          ${msg('This challenge link is damaged. Ask for it again, or play a run of your own.')}
        </p>`;
      }
      return rival
        ? warningNote(
            richMsg(
              str`${nameTemplate(rival.name)} scored ${rival.score} on this very run. Can you beat that?`,
            ),
          )
        : nothing;
    },
    buttons() {
      const rival = offersChoices(game, runs) && (runs.challenge ?? unfinished());
      if (!rival || runs.waiting || race.isOwnBest) return nothing;
      // A debug run takes a challenge's seed, but has no rival.
      const on = runs.config.debug ? runs.request.kind === 'challenge' : Boolean(runs.terms.rival);
      return choiceButton('rival', describeTarget(rival.score), on, () =>
        runs.select(on ? { kind: 'normal' } : { kind: 'challenge', rival }),
      );
    },
  };
}
