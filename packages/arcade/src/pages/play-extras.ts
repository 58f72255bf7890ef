import type {
  ArcadeCabinet,
  CabinetExtension,
  GameLink,
  GameManifest,
} from '@lilypad-arcade/cabinet';
import { defineMessage, translate, type Message } from '@lilypad-arcade/cabinet/localize';
import { followLanguage } from '../follow-language.js';
import { keepLanguage, linkToShare } from '../language-choice.js';
import { createLanguagePicker } from '../language-picker.js';
import { usePageLocale } from '../language.js';
import { replaceQuery } from '../replace-query.js';
import { showWaitingAfter } from '../waiting-bar.js';

/** Adds to a game's page what its first frame can do without. */
export async function addExtras(
  entry: GameManifest,
  cabinet: ArcadeCabinet,
  query: URLSearchParams,
  extensions: readonly { extend: CabinetExtension }[],
  signal: AbortSignal,
): Promise<void> {
  keepLanguage();
  showWaitingAfter(signal);
  cabinet.makeLink = linkToShare;
  const link: GameLink = {
    query,
    address: cabinet.link,
    libraryRoute: entry.loadLibrary && '#/library',
    replaceQuery: (next) => replaceQuery(`#/play/${entry.id}`, next, signal),
  };
  for (const { extend } of extensions) await extend(cabinet, link);
  forgetReplayOnPlay(cabinet, link);
  if (entry.loadLibrary)
    cabinet.append(moreLink('#/library', defineMessage('Level library'), signal));
  if (entry.loadEditor) cabinet.append(moreLink('#/editor', defineMessage('Level editor'), signal));
  cabinet.append(Object.assign(createLanguagePicker(), { slot: 'settings' }));
}

function moreLink(href: string, label: Message, signal: AbortSignal): HTMLAnchorElement {
  const link = Object.assign(document.createElement('a'), {
    slot: 'more',
    className: 'button',
    href,
  });
  const show = (): void => void (link.text = translate(label));
  usePageLocale();
  show();
  followLanguage(show, signal);
  return link;
}

/** A reload then opens the player's own run, and not the replay again. */
function forgetReplayOnPlay(cabinet: ArcadeCabinet, link: GameLink): void {
  function forget(): void {
    if (!link.query.has('watch')) return;
    link.query.delete('watch');
    link.replaceQuery(link.query);
  }
  // Play may have begun before this code arrived.
  if (cabinet.isConnected && cabinet.phase !== 'ready') forget();
  cabinet.addEventListener('arcade-start', forget);
  cabinet.addEventListener('arcade-resume', forget);
}
