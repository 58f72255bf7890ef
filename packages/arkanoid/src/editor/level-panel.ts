import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { hasBreakable, MAX_NAME_LENGTH, unreachableCells } from '../levels/index.js';
import type { Saver } from './saver.js';
import { counted } from './wording.js';
import type { EditorState } from './editor-state.js';

const SAVE_WORDS = { untouched: '', saving: 'Saving…', saved: 'Saved' };

/** The level's name, and whether it is saved. */
export function nameField(state: EditorState, saver: Saver): TemplateResult {
  const { id, name } = state.set.current;
  const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
  // The value is set once for each level, so that trimming never disturbs typing.
  const field = html`
    <input
      id="name"
      autocomplete="off"
      maxlength=${MAX_NAME_LENGTH}
      .value=${guard([], () => name)}
      @input=${(event: Event) => state.change((set) => set.rename(fieldOf(event).value))}
      @change=${(event: Event) => (fieldOf(event).value = state.set.current.name)}
    />
  `;
  return html`
    <div class="name">
      <label for="name">Name</label>${keyed(id, field)}
      <span class="note"
        >${saver.failure === undefined ? SAVE_WORDS[saver.state] : 'Not saved'}</span
      >
    </div>
  `;
}

/** Whether the level can be played and cleared. */
export function verdict(layout: string): TemplateResult {
  const sealed = unreachableCells(layout).length;
  const bricks = counted(layout.replace(/[\s.#]/g, '').length, 'brick');
  let error = '';
  if (!hasBreakable(layout)) error = 'Nothing to break yet. Paint a brick that is not gold.';
  else if (sealed > 0)
    error = `The ball can never reach ${counted(sealed, 'brick')}, marked with a cross. Open a gap in the gold.`;
  return html`
    <div class="verdict">
      <p class="warning" role="status">${error}</p>
      ${error ? nothing : html`<p>${bricks} to break. Ready to play!</p>`}
    </div>
  `;
}

/** The link to the current level, once it has been asked for. */
export function shareField({ shared, set }: EditorState): TemplateResult {
  const shown = shared?.level === set.current ? shared : undefined;
  const advice = shown?.copied
    ? 'Copied. The link holds the whole level.'
    : 'Copy this link. It holds the whole level.';
  return html`
    <div class="share">
      ${shown && html`<input readonly aria-label="Share link" .value=${shown.link} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />`}
      <p class="note" role="status">${shown && advice}</p>
    </div>
  `;
}
