import type { Challenge, Persistence, RunManager } from '@lilypad-arcade/runs';
import { html, nothing } from 'lit';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { choiceButton, choiceNote, offersChoices } from '../ui/choices.js';

interface ChallengeSetup {
  game: Game;
  runs: RunManager;
  link: { readonly damaged: boolean; readonly rival: Challenge | undefined };
  persistence: Pick<Persistence, 'saves'>;
}

/** Names the rival of a challenge, and lets the player set it aside and take it up again. */
export function challenges({ game, runs, link, persistence }: ChallengeSetup): Feature {
  function unfinished(): Challenge | undefined {
    const save = persistence.saves.find(({ rival }) => rival);
    return save?.rival && { game: save.game, mode: save.mode, seed: save.seed, ...save.rival };
  }

  return {
    details() {
      const { rival } = runs.terms;
      const changed =
        rival &&
        link.rival?.seed === runs.run?.seed &&
        (link.rival?.rulesVersion ?? 1) !== game.rules.version;
      if (changed) {
        return choiceNote(
          html`<bdi>${rival.name}</bdi> scored ${rival.score} under other rules, so the run has
            changed.`,
        );
      }
      if (runs.phase !== 'ready') return nothing;
      if (link.damaged) {
        return html`<p class="warning" role="alert">
          This challenge link is damaged. Ask for it again, or play a run of your own.
        </p>`;
      }
      return rival
        ? choiceNote(
            html`<bdi>${rival.name}</bdi> scored ${rival.score} on this very run. Can you beat that?`,
          )
        : nothing;
    },
    buttons() {
      const rival = offersChoices(game, runs) && (runs.challenge ?? unfinished());
      if (!rival) return nothing;
      // A debug run takes a challenge's seed, but has no rival.
      const on = runs.config.debug ? runs.request.kind === 'challenge' : Boolean(runs.terms.rival);
      return choiceButton('rival', `Beat ${rival.score}`, on, () =>
        runs.select(on ? { kind: 'normal' } : { kind: 'challenge', rival }),
      );
    },
  };
}
