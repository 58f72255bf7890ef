import { randomId, type SavedRun } from '@lilypad-arcade/storage';
import { changedOptions, modeOf, STANDARD_MODE } from '../run-setup.js';
import { scoreTable, utcDay } from '../score-table.js';
import { readChallenge, type Challenge } from './challenge-link.js';
import { ExtraController } from './extra-controller.js';
import { hashText } from './hash-text.js';

/** What a run counts as. It stays the same through rewinds, saves and reloads. */
export interface Ticket extends Pick<SavedRun, 'id' | 'kind' | 'day' | 'slowed'> {
  rival?: Challenge;
}

/** The kinds of run that a player can choose. */
export type Choice = 'normal' | 'daily' | 'practice';

/** Knows on what terms the player enters: a normal run, the daily one, practice or a challenge. */
export class EntryController extends ExtraController {
  choice: Choice = 'normal';
  /** The level that the player chose to practise. */
  practiceLevel: number | undefined;
  linkProblem: string | undefined;
  #challenge: Challenge | undefined;
  ticket: Ticket = this.#issueTicket();

  /** The seed and level of a run that must be the same for everyone. */
  get fixedStart(): { seed: number; level: number } | undefined {
    if (this.choice === 'daily')
      return { seed: hashText(`${this.machine.game.rules.id} ${utcDay()}`), level: 1 };
    const rival = this.#rival;
    return rival && { seed: rival.seed, level: 1 };
  }

  get ranked(): boolean {
    return this.ticket.kind === 'normal' || this.ticket.kind === 'daily';
  }

  get inMainTable(): boolean {
    return this.ticket.kind === 'normal' && !this.slowed;
  }

  /** Whether the run has been slowed, or will be by its next tick. */
  get slowed(): boolean {
    const { play, settings } = this.machine;
    return this.ticket.slowed || (play.phase !== 'over' && settings.values.speed < 100);
  }

  /** The score table of the current run. */
  get table(): string {
    return scoreTable(modeOf(this.machine.play.run), { day: this.ticket.day, slowed: this.slowed });
  }

  /** A challenge holds for its own mode only. */
  get #rival(): Challenge | undefined {
    const { host, game } = this.machine;
    return !game.modes || host.mode === this.#challenge?.mode ? this.#challenge : undefined;
  }

  protected override connect(signal: AbortSignal): void {
    this.#readLink();
    addEventListener('hashchange', () => this.#readLink(), { signal });
  }

  override phaseEntered(): void {
    if (this.machine.play.phase === 'ready') this.ticket = this.#issueTicket();
  }

  override ticked(): void {
    this.ticket.slowed = this.slowed;
  }

  choose(choice: Choice, practiceLevel?: number): void {
    this.choice = choice;
    this.practiceLevel = practiceLevel;
    this.#challenge = undefined;
    this.machine.play.prepare();
  }

  /** Takes up the terms of a saved run. */
  takeUp({ id, kind, day, slowed, seed }: SavedRun, startLevel: number): void {
    this.practiceLevel = kind === 'practice' ? startLevel : undefined;
    if (this.#challenge?.seed !== seed) this.#challenge = undefined;
    this.choice = kind === 'unranked' ? 'normal' : kind;
    this.ticket = { id, kind, day, slowed, rival: this.#challenge };
  }

  #issueTicket(): Ticket {
    const { game, play } = this.machine;
    const fair = play.run !== undefined && changedOptions(game, play.run).length === 0;
    const kind = fair || this.choice === 'practice' ? this.choice : 'unranked';
    return {
      id: randomId(),
      kind,
      day: kind === 'daily' ? utcDay() : undefined,
      slowed: false,
      rival: this.#rival,
    };
  }

  #readLink(): void {
    const { host, game, play } = this.machine;
    const challenge = readChallenge(location.hash);
    this.linkProblem = undefined;
    if (challenge === undefined) return;
    host.requestUpdate();
    // It may be meant for another game on the same page.
    if (
      challenge !== 'damaged' &&
      challenge.game !== game.rules.id &&
      customElements.get(`arcade-${challenge.game}`)
    )
      return;

    const modes = game.modes?.map(({ id }) => id) ?? [STANDARD_MODE];
    if (
      challenge === 'damaged' ||
      challenge.game !== game.rules.id ||
      !modes.includes(challenge.mode)
    ) {
      this.linkProblem =
        'This challenge link is damaged. Ask for it again, or play a run of your own.';
      return;
    }
    this.choice = 'normal';
    this.practiceLevel = undefined;
    this.#challenge = challenge;
    if (game.modes) host.mode = challenge.mode;
    if (play.phase === 'ready') play.prepare();
  }
}
