import type {
  ArcadeCabinet,
  CabinetExtension,
  GameLink,
  GameManifest,
} from '@lilypad-arcade/cabinet';
import { replaceQuery } from '../replace-query.js';

/** Adds to a game's page what its first frame can do without. */
export async function addExtras(
  entry: GameManifest,
  cabinet: ArcadeCabinet,
  query: URLSearchParams,
  extensions: readonly { extend: CabinetExtension }[],
): Promise<void> {
  const link: GameLink = {
    query,
    address: cabinet.link,
    libraryRoute: entry.loadLibrary && '#/library',
    replaceQuery: (next) => replaceQuery(`#/play/${entry.id}`, next),
  };
  for (const { extend } of extensions) await extend(cabinet, link);
  forgetReplayOnPlay(cabinet, link);
  if (entry.loadLibrary) cabinet.append(moreLink('#/library', 'Level library'));
  if (entry.loadEditor) cabinet.append(moreLink('#/editor', 'Level editor'));
}

function moreLink(href: string, text: string): HTMLAnchorElement {
  const link = { slot: 'more', className: 'button', href, text };
  return Object.assign(document.createElement('a'), link);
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
