import { html, nothing, type TemplateResult } from 'lit';
import { modeOf } from '../run-setup.js';
import { challengeLink } from './challenge-link.js';
import { ExtraController } from './extra-controller.js';
import { UNNAMED } from './player-name.js';

/** Makes the link with which a friend plays the same run, to beat its score. */
export class SharingController extends ExtraController {
  #shown = false;
  #copied: string | undefined;

  /** A slowed or unranked score would be no fair challenge. */
  get available(): boolean {
    return this.extras.entry.ranked && !this.extras.entry.slowed;
  }

  /** It follows the name as that is typed. */
  get #link(): string {
    const { game, play, settings } = this.machine;
    const { seed = 0, status } = play.run ?? {};
    const name = settings.values.playerName || UNNAMED;
    return challengeLink(location.href, {
      game: game.rules.id,
      mode: modeOf(play.run),
      seed,
      score: status?.score ?? 0,
      name,
    });
  }

  override phaseEntered(): void {
    this.#shown = false;
  }

  async share(): Promise<void> {
    const link = this.#link;
    this.#shown = true;
    this.machine.host.requestUpdate();
    try {
      await navigator.clipboard.writeText(link);
      this.#copied = link;
      this.machine.host.requestUpdate();
    } catch {
      // Without a clipboard, the link is still there to be copied by hand.
    }
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#shown) return nothing;
    const link = this.#link;
    return html`
      <div class="field">
        <span role="status">${this.#copied === link ? 'Link copied' : 'Copy this'}</span>
        <input
          readonly
          aria-label="Challenge link"
          .value=${link}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        />
      </div>
    `;
  }
}
