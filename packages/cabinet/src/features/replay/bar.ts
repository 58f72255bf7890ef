import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber, msg } from '../../localize.js';
import type { ReplayPlayer } from './player.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4];

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

interface BarExtras {
  /** Whose run it is. */
  caption: unknown;
  /** What came of sharing it. */
  shared: unknown;
  share: (() => void) | undefined;
  race: (() => void) | undefined;
  close: () => void;
}

/** The controls of a replay, beside or below the game. */
export function replayBarTemplate(
  player: ReplayPlayer,
  { caption, shared, share, race, close }: BarExtras,
): TemplateResult {
  const { run, firstTick, lastTick } = player.playback;
  const secondsAt = (tick: number): number => Math.ceil((tick - firstTick) / TICKS_PER_SECOND);
  const now = secondsAt(player.tick);
  const valueOf = (event: Event): number => Number((event.target as HTMLInputElement).value);
  const heading = html`
    <div class="caption">
      <p class="note" role="status">${caption}</p>
      ${button('race-replay', msg('Race this run'), race)}
    </div>
  `;
  const content = html`
    ${shared} ${caption ? heading : nothing}
    <div class="field" dir="ltr">
      <span aria-hidden="true">${clock(secondsAt(run.tick))}</span>
      <input
        type="range"
        aria-label=${msg('Seek', { desc: 'The slider that moves through a replay.' })}
        aria-valuetext=${clock(now)}
        max=${secondsAt(lastTick)}
        .value=${String(now)}
        @input=${(event: Event) => player.seek(firstTick + valueOf(event) * TICKS_PER_SECOND)}
      />
    </div>
    <div class="actions">
      <button
        part="button play-replay-button"
        class="primary"
        aria-label=${player.running ? msg('Pause replay') : msg('Play replay')}
        @click=${() => player.toggle()}
      >
        ${player.running ? msg('Pause') : msg('Play', { id: 'play-replay', desc: 'Starts a recording, not a game. Up to 10 characters.' })}
      </button>
      <select
        aria-label=${msg('Replay speed')}
        @change=${(event: Event) => (player.speed = valueOf(event))}
      >
        ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === player.speed}>${formatNumber(speed)}×</option>`)}
      </select>
      ${button('share-replay', msg('Share'), share)} ${button('close-replay', msg('Close'), close)}
    </div>
  `;
  return panel(content, close);
}

/** What stands in the bar's place while a run is fetched and played through. */
export function loadingTemplate(share: number, close: () => void): TemplateResult {
  const content = html`
    <label class="field">${msg('Opening the replay')} <progress value=${share}></progress></label>
    <div class="actions">${button('close-replay', msg('Close'), close)}</div>
  `;
  return panel(content, close);
}

function button(name: string, label: string, action: (() => void) | undefined): unknown {
  return action
    ? html`<button part="button ${name}-button" @click=${action}>${label}</button>`
    : nothing;
}

function panel(content: TemplateResult, close: () => void): TemplateResult {
  // The cabinet leaves keys in a field alone, and the seek bar is one.
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  };
  return html`
    <div part="overlay" class="overlay">
      <div
        part="panel"
        class="panel"
        role="group"
        aria-label=${msg('Replay', { desc: 'A noun: the recording of a run.' })}
        @keydown=${closeOnEscape}
      >
        ${content}
      </div>
    </div>
  `;
}
