import { html } from 'lit';
import { createCabinet, type CatalogueEntry } from '../catalogue.js';
import type { Page } from '../page.js';

const LINKED_ATTRIBUTES = ['seed', 'level', 'mode'];

export async function playPage(entry: CatalogueEntry, query: URLSearchParams): Promise<Page> {
  const cabinet = await createCabinet(entry);
  cabinet.toggleAttribute('data-first-focus');
  for (const name of LINKED_ATTRIBUTES) {
    const value = query.get(name);
    if (value !== null) cabinet.setAttribute(name, value);
  }
  return {
    title: entry.title,
    content: html`
      <main class="play" @arcade-exit=${() => (location.hash = '#/')}>
        <h1 class="unseen">${entry.title}</h1>
        ${cabinet}
      </main>
    `,
  };
}
