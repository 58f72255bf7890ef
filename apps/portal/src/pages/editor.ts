import { html } from 'lit';
import { CATALOGUE } from '../catalogue.js';
import type { Page } from '../page.js';
import { heading, site } from './site.js';

export async function editorPage(): Promise<Page> {
  const editors = await Promise.all(
    CATALOGUE.map(async ({ id, loadEditor }) =>
      (await loadEditor?.())?.createEditor({ playRoute: `#/play/${id}` }),
    ),
  );
  return {
    title: 'Level editor',
    content: site(
      '#/editor',
      html`<main class="page workbench">${heading('Level editor')}${editors}</main>`,
    ),
  };
}
