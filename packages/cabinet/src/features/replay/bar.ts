import { TICKS_PER_SECOND, type Playback } from '@lilypad-arcade/engine';
import { html, type TemplateResult } from 'lit';

const SPEEDS = [0.25, 0.5, 1, 2, 4];

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

interface ReplayControls {
  running: boolean;
  speed: number;
  setSpeed(speed: number): void;
  seek(tick: number): void;
  toggle(): void;
  close(): void;
}

/** The controls of a replay, beside or below the game. */
export function replayBarTemplate(
  { run, firstTick, lastTick }: Playback,
  replay: ReplayControls,
): TemplateResult {
  const secondsAt = (tick: number): number => Math.ceil((tick - firstTick) / TICKS_PER_SECOND);
  const now = secondsAt(run.tick);
  const valueOf = (event: Event): number => Number((event.target as HTMLInputElement).value);
  const close = (): void => replay.close();
  // The cabinet leaves keys in a field alone, and the seek bar is one.
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  };
  return html`
    <div part="overlay" class="overlay">
      <div part="panel" class="panel" role="group" aria-label="Replay" @keydown=${closeOnEscape}>
        <div class="field">
          <span aria-hidden="true">${clock(now)}</span>
          <input
            type="range"
            aria-label="Seek"
            aria-valuetext=${clock(now)}
            max=${secondsAt(lastTick)}
            .value=${String(now)}
            @input=${(event: Event) => replay.seek(firstTick + valueOf(event) * TICKS_PER_SECOND)}
          />
        </div>
        <div class="actions">
          <button
            part="button"
            class="primary"
            aria-label=${replay.running ? 'Pause replay' : 'Play replay'}
            @click=${() => replay.toggle()}
          >
            ${replay.running ? 'Pause' : 'Play'}
          </button>
          <select
            aria-label="Replay speed"
            @change=${(event: Event) => replay.setSpeed(valueOf(event))}
          >
            ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === replay.speed}>${speed}×</option>`)}
          </select>
          <button part="button" @click=${close}>Close</button>
        </div>
      </div>
    </div>
  `;
}
