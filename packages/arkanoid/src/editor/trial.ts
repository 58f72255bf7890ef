import type { LocalizedElement } from '@lilypad-arcade/cabinet';
import { defineMessage, msg, str, translate, type Message } from '@lilypad-arcade/cabinet/localize';
import { nextTask } from '@lilypad-arcade/storage';
import { html } from 'lit';
import { renderFor } from '../language.js';
import { hasBreakable } from '../levels/index.js';
import type { Round } from '../rules/rounds.js';
import { button } from '../sets/button.js';
import { levelName } from '../sets/names.js';
import type { EditorState } from './editor-state.js';

/** What a test play plays. */
export type TrialKind = 'level' | 'set';

/** The test play that the browser's current history entry stands for, if any. */
const kindInHistory = (): TrialKind | undefined =>
  (history.state as { trial?: TrialKind } | null)?.trial;

/**
 * Lets levels be played over the whole viewport, and returns what starts that. A test play has its
 * own entry in the browser's history, so Back ends it and Forward starts it again.
 */
export function createTrials(
  editor: LocalizedElement,
  state: () => EditorState | undefined,
  signal: AbortSignal,
): (kind: TrialKind) => void {
  let dialog: HTMLDialogElement | undefined;

  function followHistory(): void {
    const kind = kindInHistory();
    if (!kind) return dialog?.close();
    if (dialog) return;
    const { rounds, caption } = planTrial(kind, state());
    if (rounds.length === 0) return history.back();
    dialog = showTrial(editor, rounds, caption);
    dialog.addEventListener('close', () => {
      dialog?.remove();
      dialog = undefined;
      if (kindInHistory()) history.back();
    });
  }

  // After a reload, the entry is left over from a test play that is gone.
  if (kindInHistory()) history.back();
  addEventListener('popstate', followHistory, { signal });
  signal.addEventListener('abort', () => dialog?.remove());
  return (trial) => {
    history.pushState({ trial }, '');
    followHistory();
  };
}

function planTrial(
  kind: TrialKind,
  state: EditorState | undefined,
): { rounds: Round[]; caption: Message } {
  const all = (state && (kind === 'set' ? state.rounds : [state.set.current])) ?? [];
  const rounds = all.filter(({ layout }) => hasBreakable(layout));
  const [level] = all;
  if (kind === 'level' && level)
    return { rounds, caption: defineMessage(str`Testing “${levelName(level)}”`) };
  const skipped = all.length - rounds.length;
  const caption =
    skipped > 0
      ? defineMessage(
          str`Playing ${rounds.length} {0, plural, one {level} other {levels}}, skipping ${skipped} with nothing to break`,
        )
      : defineMessage(str`Playing ${rounds.length} {0, plural, one {level} other {levels}}`);
  return { rounds, caption };
}

/** Play starts at once. Closing the dialog gives focus back. */
function showTrial(editor: LocalizedElement, rounds: Round[], caption: Message): HTMLDialogElement {
  const cabinet = document.createElement('arcade-arkanoid');
  cabinet.options = { rounds };
  cabinet.autosave = 'off';
  const dialog = document.createElement('dialog');
  dialog.setAttribute('aria-labelledby', 'caption');
  dialog.addEventListener('arcade-exit', () => dialog.close());
  const showing = new AbortController();
  dialog.addEventListener('close', () => showing.abort());
  const content = (): unknown => html`
    <div class="bar">
      ${button(msg('Back to the editor'), () => dialog.close(), { icon: 'back' })}
      <p id="caption" class="note">${translate(caption)}</p>
    </div>
  `;
  renderFor(editor, dialog, content, showing.signal);
  editor.renderRoot.append(dialog);
  dialog.showModal();
  // The bar is painted first, as a game takes a slow device several frames to set up.
  void nextTask().then(async () => {
    dialog.append(cabinet);
    await cabinet.updateComplete;
    cabinet.start();
  });
  return dialog;
}
