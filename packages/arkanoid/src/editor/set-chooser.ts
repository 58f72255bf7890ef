import { msg, str } from '@lilypad-arcade/cabinet/localize';
import { OWN_SET, type StoredSet } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { MAX_NAME_LENGTH } from '../rules/limits.js';
import { button } from '../sets/button.js';
import { nameTag, nameText, setName } from '../sets/names.js';
import { levelCount } from '../sets/wording.js';
import type { EditorState } from './editor-state.js';
import type { Workspace } from './workspace.js';

/** Which set is open, and the ways to choose, make, rename and delete one. */
export function setChooser(
  workspace: Workspace,
  state: EditorState,
  libraryRoute: string | undefined,
): TemplateResult {
  const { named, chosen, catalog } = workspace;
  const count = state.set.levels.length;
  const option = (set: StoredSet | undefined): TemplateResult => {
    const id = set?.id ?? OWN_SET;
    return html`<option value=${id} .selected=${live(id === chosen)}>
      ${nameText(setName(set))}
    </option>`;
  };
  return html`
    <h2 id="set-title">
      ${nameTag(setName(named))} <span class="note">${levelCount(count)}</span>
    </h2>
    <div class="row snug chooser">
      <select
        aria-label=${msg('Open set', { desc: 'Labels the choice of the set that is being edited' })}
        @change=${({ target }: Event) => workspace.choose((target as HTMLSelectElement).value)}
      >
        ${[undefined, ...catalog.sets].map(option)}
      </select>
      ${button(msg('New set'), () => void workspace.create())}
      ${libraryRoute ? html`<a class="button" href=${libraryRoute}>${msg('Library')}</a>` : nothing}
    </div>
    ${named ? namedSetActions(workspace, named, count) : nothing}
  `;
}

function namedSetActions(workspace: Workspace, set: StoredSet, count: number): TemplateResult {
  if (workspace.question === 'rename') return renameQuestion(workspace, set);
  if (workspace.question === 'delete') return deleteQuestion(workspace, set, count);
  return html`
    <div class="row snug">
      ${button(msg('Rename set'), () => workspace.ask('rename'))}
      ${button(msg('Delete set'), () => workspace.ask('delete'))}
    </div>
  `;
}

function renameQuestion(workspace: Workspace, { name }: StoredSet): TemplateResult {
  const save = answer(
    (question) => void workspace.rename(question.querySelector('input')?.value ?? ''),
  );
  const cancel = answer(() => workspace.ask(undefined));
  const key = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !event.isComposing) save(event);
    else if (event.key === 'Escape') cancel(event);
  };
  return html`
    <div class="question">
      <label class="note" for="set-name">${msg('What is this set called?')}</label>
      <input
        id="set-name"
        dir="auto"
        autocomplete="off"
        maxlength=${MAX_NAME_LENGTH}
        value=${name}
        ${ref(takeFocus)}
        @keydown=${key}
      />
      <div class="row snug">
        <button @click=${cancel}>${msg('Cancel')}</button>
        <button class="primary" @click=${save}>${msg('Save')}</button>
      </div>
    </div>
  `;
}

function deleteQuestion(workspace: Workspace, set: StoredSet, count: number): TemplateResult {
  const keep = answer(() => workspace.ask(undefined));
  return html`
    <div
      class="question"
      role="group"
      aria-labelledby="delete-question"
      @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && keep(event)}
    >
      <p id="delete-question" class="warning">
        ${msg(str`Delete “${setName(set)}” with its ${count} {1, plural, one {level} other {levels}}, its best score and any saved run? This cannot be undone.`)}
      </p>
      <div class="row snug">
        <button ${ref(takeFocus)} @click=${keep}>
          ${msg('Keep it', { desc: 'Declines to delete a set' })}
        </button>
        <button @click=${answer(() => void workspace.delete())}>
          ${msg('Yes, delete it', { desc: 'Agrees to delete a set' })}
        </button>
      </div>
    </div>
  `;
}

/** An answer takes its question away, so focus first goes to the list of sets. */
function answer(act: (question: Element) => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const question = (event.target as Element).closest('.question');
    question?.parentElement?.querySelector('select')?.focus();
    if (question) act(question);
  };
}

/** Lit hands over an element before it is in the page. */
function takeFocus(element: Element | undefined): void {
  queueMicrotask(() => {
    if (element instanceof HTMLElement) element.focus();
    if (element instanceof HTMLInputElement) element.select();
  });
}
