import type { Run } from '@lilypad-arcade/engine';
import { isRanked, type Terms } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import { refuseFocus } from '../../input/refuse-focus.js';
import { STEPS, type Tool } from './keys.js';
import { hasRepeated, repeatWhileDown } from './repeat.js';

/** How a tool's button stands. */
export interface ToolButton {
  pressed?: boolean;
  disabled?: boolean;
}

interface PanelProps {
  buttons: Readonly<Record<Tool, ToolButton>>;
  /** Whether the cabinet's own panel is to leave the field in view. */
  clearsField: boolean;
  slowdown: number;
  notes: readonly string[];
  keyOf: (tool: Tool) => string | undefined;
  use: (tool: Tool, event: MouseEvent) => void;
}

/** The tools, beside or below the game. What changes with every tick is filled in by itself. */
export function panelTemplate(props: PanelProps): TemplateResult {
  const { buttons, clearsField, slowdown, notes, keyOf, use } = props;
  function button(tool: Tool, label: string, face = label): TemplateResult {
    const { pressed, disabled } = buttons[tool];
    const key = keyOf(tool);
    return html`<button
      part="button"
      aria-label=${label}
      aria-pressed=${pressed ?? nothing}
      ?disabled=${disabled}
      @mousedown=${refuseFocus}
      @pointerdown=${(event: PointerEvent) => STEPS.includes(tool) && repeatWhileDown(event, () => use(tool, event))}
      @click=${(event: MouseEvent) => hasRepeated(event) || use(tool, event)}
    >
      ${face}${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
    </button>`;
  }
  return html`
    <div
      class="debug ${clearsField ? 'clears-field' : ''}"
      role="group"
      aria-label="Debug tools"
      lang="en"
      dir="ltr"
      @pointerdown=${keepFromGame}
    >
      <p id="debug-moment" class="debug-moment"></p>
      <div class="debug-buttons">
        <div>
          ${button('back', 'Step back', 'Back')}${button('hold', 'Hold')}
          ${button('forward', 'Step forward', 'Step')}
        </div>
        <div>
          ${button('slower', 'Slower')}
          <output aria-label="Speed">${slowdown > 1 ? `1/${slowdown}` : 1}×</output>
          ${button('faster', 'Faster')}
        </div>
        <div>
          ${button('shapes', 'Hit shapes', 'Shapes')}${button('state', 'State')}
          ${button('save', 'Save record', 'Save')}
        </div>
      </div>
      <div class="debug-notes" role="status">${notes.map((note) => html`<p>${note}</p>`)}</div>
      <div
        id="debug-state"
        class="debug-state"
        role="group"
        aria-label="Game state"
        tabindex="0"
        ?hidden=${!buttons.state.pressed}
      ></div>
    </div>
  `;
}

/** The mark, the tick and the seed. */
export function momentTemplate(
  { tick, seed }: Run,
  ticksAhead: number,
  terms: Terms,
): TemplateResult {
  // A run that ended before the tools came may have been ranked.
  return html`<strong>${isRanked(terms) ? 'Debug' : 'Debug: not ranked'}</strong>
    <span>Tick <b>${tick}</b>${ticksAhead > 0 ? ` of ${tick + ticksAhead}` : ''}</span>
    <span>Seed <b>${seed}</b></span>`;
}

/** The game takes any press on the cabinet as its own. */
function keepFromGame(event: Event): void {
  event.stopPropagation();
}
