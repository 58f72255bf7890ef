import { html, render } from 'lit';
import { hasBreakable } from '../levels/index.js';
import type { Round } from '../rules/rounds.js';
import { levelName } from '../sets/wording.js';
import { button } from './button.js';
import type { EditorState } from './editor-state.js';
import { counted } from './wording.js';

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
  parent: ParentNode,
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
    dialog = showTrial(parent, rounds, caption);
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
): { rounds: Round[]; caption: string } {
  const all = (state && (kind === 'set' ? state.rounds : [state.set.current])) ?? [];
  const rounds = all.filter(({ layout }) => hasBreakable(layout));
  if (kind === 'level') return { rounds, caption: `Testing “${all.map(levelName).join()}”` };
  const skipped = all.length - rounds.length;
  const aside = skipped > 0 ? `, skipping ${skipped} with nothing to break` : '';
  return { rounds, caption: `Playing ${counted(rounds.length, 'level')}${aside}` };
}

/** Play starts at once. Closing the dialog gives focus back. */
function showTrial(parent: ParentNode, rounds: Round[], caption: string): HTMLDialogElement {
  const cabinet = document.createElement('arcade-arkanoid');
  cabinet.options = { rounds };
  cabinet.autosave = 'off';
  const dialog = document.createElement('dialog');
  dialog.ariaLabel = caption;
  dialog.addEventListener('arcade-exit', () => dialog.close());
  const back = button('Back to the editor', () => dialog.close(), { icon: 'back' });
  render(
    html`<div class="bar">
        ${back}
        <p class="note">${caption}</p>
      </div>
      ${cabinet}`,
    dialog,
  );
  parent.append(dialog);
  dialog.showModal();
  void cabinet.updateComplete.then(() => cabinet.start());
  return dialog;
}
