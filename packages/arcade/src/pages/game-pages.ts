import { mendLink, queryOf, type GameManifest, type GamePageSetup } from '@lilypad-arcade/cabinet';
import { defineMessage, translate, type Message } from '@lilypad-arcade/cabinet/localize';
import { html } from 'lit';
import { GAMES } from 'virtual:arcade/games';
import { linkToShare } from '../language-choice.js';
import type { Page } from '../page.js';
import { replaceQuery } from '../replace-query.js';
import { HAS_EDITOR, HAS_LIBRARY, heading, site } from './site.js';
import { unknownPage } from './unknown.js';

type CreatePart = (entry: GameManifest, setup: GamePageSetup) => Promise<HTMLElement | undefined>;

export async function editorPage(signal: AbortSignal): Promise<Page> {
  if (!HAS_EDITOR) return unknownPage();
  return gamePage(
    '#/editor',
    defineMessage('Level editor'),
    'workbench',
    async ({ loadEditor }, setup) => (await loadEditor?.())?.createEditor(setup),
    signal,
  );
}

export async function libraryPage(signal: AbortSignal): Promise<Page> {
  if (!HAS_LIBRARY) return unknownPage();
  return gamePage(
    '#/library',
    defineMessage('Level library'),
    'library',
    async ({ loadLibrary }, setup) => (await loadLibrary?.())?.createLibrary(setup),
    signal,
  );
}

/** A page that the games fill, each with an element of its own. */
async function gamePage(
  route: string,
  title: Message,
  layout: string,
  create: CreatePart,
  signal: AbortSignal,
): Promise<Page> {
  const address = location.hash;
  const parts = await Promise.all(
    GAMES.map((entry) => {
      const playRoute = `#/play/${entry.id}`;
      return create(entry, {
        playRoute,
        linkToPlay: (query) => linkToShare(query, playRoute),
        editorRoute: entry.loadEditor && '#/editor',
        libraryRoute: entry.loadLibrary && '#/library',
        address,
        query: queryOf(mendLink(address)),
        replaceQuery: (query) => replaceQuery(route, query, signal),
      });
    }),
  );
  return {
    title: () => translate(title),
    content: () =>
      site(route, html`<main class="page ${layout}">${heading(translate(title))}${parts}</main>`),
  };
}
