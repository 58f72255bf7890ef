import { html } from 'lit';
import { GAMES } from 'virtual:arcade/games';
import type { Page } from '../page.js';
import { HAS_EDITOR, heading, site } from './site.js';
import { unknownPage } from './unknown.js';

export async function editorPage(): Promise<Page> {
  if (!HAS_EDITOR) return unknownPage();
  const editors = await Promise.all(
    GAMES.map(async ({ id, loadEditor }) =>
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
