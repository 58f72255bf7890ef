import { html, render } from 'lit';
import type { Round } from '../rules/rounds.js';
import { button } from './button.js';

/** Plays rounds at once, over the whole viewport. Closing the dialog gives focus back. */
export async function playTrial(
  parent: ParentNode,
  rounds: readonly Round[],
  caption: string,
): Promise<void> {
  const cabinet = document.createElement('arcade-arkanoid');
  cabinet.options = { rounds: rounds.map(({ name, layout }) => ({ name, layout })) };
  cabinet.autosave = 'off';
  const dialog = document.createElement('dialog');
  dialog.ariaLabel = caption;
  dialog.addEventListener('arcade-exit', () => dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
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
  await cabinet.updateComplete;
  cabinet.start();
}
