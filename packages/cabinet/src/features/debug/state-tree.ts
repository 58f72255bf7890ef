import { html, nothing, type TemplateResult } from 'lit';
import { refuseFocus } from '../../input/refuse-focus.js';
import { rowsOf, type Row } from './state-rows.js';

/** Makes the template of a state as a tree, which remembers what is open from one tick to the next. */
export function createStateTree(onToggle: () => void): (state: unknown) => unknown {
  const opened = new Set<string>();

  function rowTemplate({ name, text, children }: Row, parent: string): TemplateResult {
    if (!children) return html`<p><b>${name}</b> ${text}</p>`;
    const path = parent + JSON.stringify(name);
    const open = opened.has(path);
    const toggle = (event: Event): void => {
      event.preventDefault();
      if (!opened.delete(path)) opened.add(path);
      onToggle();
    };
    return html`
      <details ?open=${open}>
        <summary @click=${toggle} @mousedown=${refuseFocus}><b>${name}</b> ${text}</summary>
        ${open ? children().map((row) => rowTemplate(row, path)) : nothing}
      </details>
    `;
  }

  return (state) => rowsOf(state).map((row) => rowTemplate(row, ''));
}
