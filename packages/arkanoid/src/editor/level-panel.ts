import { msg } from '@lilypad-arcade/cabinet/localize';
import { describeStorageError } from '@lilypad-arcade/cabinet/menus';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { MAX_AUTHOR_LENGTH, MAX_NAME_LENGTH } from '../rules/limits.js';
import { button } from '../sets/button.js';
import { mend, needsMending, sameRound } from '../sets/mend.js';
import type { EditorState, TextField } from './editor-state.js';

/** The level's name and author, and whether it is saved. */
export function levelFields(state: EditorState): TemplateResult {
  const field = (id: TextField, maxLength: number): TemplateResult => html`
    <input
      id=${id}
      dir="auto"
      autocomplete="off"
      maxlength=${maxLength}
      .value=${live(state.textOf(id))}
      @input=${(event: Event) => state.type(id, (event.target as HTMLInputElement).value)}
      @blur=${() => state.endTyping()}
    />
  `;
  // Each level has fields of its own, so that typing never runs on into the next one's name.
  const { id } = state.set.record;
  return html`
    <div class="fields">
      <label for="name">${msg('Name')}</label>${keyed(id, field('name', MAX_NAME_LENGTH))}
      <label for="author">${msg('Author')}</label>${keyed(id, field('author', MAX_AUTHOR_LENGTH))}
      <span class="note">${saveStatus(state)}</span>
    </div>
  `;
}

function saveStatus({ set }: EditorState): string {
  const { error, saved } = set.sync;
  if (error) return msg('Not saved');
  if (!saved) return msg('Saving…');
  return set.index < 0 ? '' : msg('Saved');
}

/** Why levels are not being saved, if they are not. */
export function saveWarning(error: unknown): TemplateResult | typeof nothing {
  if (!error) return nothing;
  return html`
    <p class="warning" role="alert">
      ${msg('Your levels are not being saved.')} ${describeStorageError(error)}
      ${msg('Export them to keep them.', { desc: 'Said of levels' })}
    </p>
  `;
}

/** For a level that is not stored as it is shown: what is stored, and a way to make them agree. */
export function mendingNote(state: EditorState): TemplateResult | typeof nothing {
  const { record } = state.set;
  if (!needsMending(record)) return nothing;
  const { name, author, layout, bonuses } = record;
  const keep = (): void => state.change((set) => set.edit(mend));
  return html`
    <details>
      <summary class="warning">
        ${msg('This level has uneven rows, an unknown symbol, or more than fits. It is played and exported as you see it. Show the original.')}
      </summary>
      <textarea
        readonly
        rows="6"
        wrap="off"
        dir="ltr"
        aria-label=${msg('The original')}
        .value=${[name, author, layout, bonuses].filter((text) => text !== undefined).join('\n')}
      ></textarea>
      ${button(msg('Discard the original'), keep)}
    </details>
  `;
}

/** The link to the current level, once it has been asked for. */
export function shareField({ shared, set }: EditorState): TemplateResult {
  const shown = shared && sameRound(shared.level, set.current) ? shared : undefined;
  const advice = shown?.copied
    ? msg('Copied. The link holds the whole level.')
    : msg('Copy this link. It holds the whole level.');
  return html`
    <div class="share">
      ${shown && html`<input readonly dir="ltr" aria-label=${msg('Share link', { desc: 'Labels a field that holds a link' })} .value=${shown.link} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />`}
      <p class="note" role="status">${shown && advice}</p>
    </div>
  `;
}
