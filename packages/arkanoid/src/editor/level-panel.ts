import { describeStorageError } from '@lilypad-arcade/cabinet/menus';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { hasBreakable, MAX_NAME_LENGTH } from '../levels/index.js';
import { button } from './button.js';
import type { EditorState } from './editor-state.js';
import type { LevelSync } from './level-sync.js';
import { mend, needsMending } from './mend.js';
import { sealedBricks } from './reach.js';
import { counted } from './wording.js';

/** The level's name, and whether it is saved. */
export function nameField(state: EditorState, sync: LevelSync): TemplateResult {
  const field = html`
    <input
      id="name"
      autocomplete="off"
      maxlength=${MAX_NAME_LENGTH}
      .value=${live(state.nameText)}
      @input=${(event: Event) => state.typeName((event.target as HTMLInputElement).value)}
      @blur=${() => state.endTyping()}
    />
  `;
  // Each level has a field of its own, so that typing never runs on into the next one's name.
  return html`
    <div class="name">
      <label for="name">Name</label>${keyed(state.set.record.id, field)}
      <span class="note">${saveStatus(state, sync)}</span>
    </div>
  `;
}

function saveStatus({ set }: EditorState, { error, saved }: LevelSync): string {
  if (error) return 'Not saved';
  if (!saved) return 'Saving…';
  return set.index < 0 ? '' : 'Saved';
}

/** Why levels are not being saved, if they are not. */
export function saveWarning({ error }: LevelSync): TemplateResult | typeof nothing {
  if (!error) return nothing;
  return html`
    <p class="warning" role="alert">
      Your levels are not being saved. ${describeStorageError(error)} Export them to keep them.
    </p>
  `;
}

/** For a level that is not stored as it is shown: what is stored, and a way to make them agree. */
export function mendingNote(state: EditorState): TemplateResult | typeof nothing {
  const { record } = state.set;
  if (!needsMending(record)) return nothing;
  const keep = (): void => state.change((set) => set.edit(mend));
  return html`
    <details>
      <summary class="warning">
        This level has uneven rows, an unknown brick, or more than fits. It is played and exported
        as you see it. Show the original.
      </summary>
      <textarea
        readonly
        rows="6"
        wrap="off"
        aria-label="The original"
        .value=${`${record.name}\n${record.layout}`}
      ></textarea>
      ${button('Discard the original', keep)}
    </details>
  `;
}

/** Whether the level can be played and cleared. */
export function verdict(layout: string): TemplateResult {
  const { firefliesOnly, unbreakable } = sealedBricks(layout);
  const bricks = counted(layout.replace(/[\s.#]/g, '').length, 'brick');
  let error = '';
  if (!hasBreakable(layout)) error = 'Nothing to break yet. Paint a brick that is not gold.';
  else if (unbreakable.length > 0)
    error = `Neither ball nor fireflies can reach ${counted(unbreakable.length, 'brick')}, marked with a cross. Open a gap in the gold.`;
  const aside =
    firefliesOnly.length > 0
      ? `Only fireflies can reach ${counted(firefliesOnly.length, 'brick')}, marked with a ring.`
      : '';
  return html`
    <div class="verdict">
      <p class="warning" role="status">${error}</p>
      ${error ? nothing : html`<p>${bricks} to break. Ready to play! <span class="note">${aside}</span></p>`}
    </div>
  `;
}

/** The link to the current level, once it has been asked for. */
export function shareField({ shared, set }: EditorState): TemplateResult {
  const { name, layout } = set.current;
  const shown = shared?.level.name === name && shared.level.layout === layout ? shared : undefined;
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
