import { html, type LitElement, type TemplateResult } from 'lit';
import { whileConnected } from '../../host/connection.js';
import { msg } from '../../localize.js';
import { actionButton } from '../../ui/buttons.js';

/** Takes a file that is dropped on the game. Returns the button that asks for one. */
export function takeFiles(host: LitElement, open: (file: File) => void): () => TemplateResult {
  function onDrag(event: DragEvent): void {
    const { dataTransfer, defaultPrevented, type } = event;
    // What lies over the game, such as the settings, may have its own use for a file.
    const inDialog = event.composedPath().some((target) => target instanceof HTMLDialogElement);
    if (defaultPrevented || inDialog || !dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = dataTransfer.files;
    if (type === 'drop' && file) open(file);
  }
  whileConnected(host, (signal) => {
    host.addEventListener('dragover', onDrag, { signal });
    host.addEventListener('drop', onDrag, { signal });
  });

  function onChoice(event: Event): void {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    // The same file can then be chosen again.
    input.value = '';
    if (file) open(file);
  }
  const ask = (): void => host.renderRoot.querySelector<HTMLElement>('#replay-file')?.click();
  return () => html`
    ${actionButton('open-replay', msg('Open replay'), ask)}
    <input id="replay-file" type="file" accept=".json,.txt" hidden @change=${onChoice} />
  `;
}
