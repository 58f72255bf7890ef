import type {
  ArcadeCabinet,
  CabinetExtension,
  GameLink,
  GameManifest,
} from '@lilypad-arcade/cabinet';
import { replaceQuery } from '../replace-query.js';

/** Adds to a game's page what its first frame can do without. */
export function addExtras(
  entry: GameManifest,
  cabinet: ArcadeCabinet,
  query: URLSearchParams,
  extensions: readonly { extend: CabinetExtension }[],
): void {
  const link: GameLink = {
    query,
    address: cabinet.link,
    replaceQuery: (next) => replaceQuery(`#/play/${entry.id}`, next),
  };
  for (const { extend } of extensions) extend(cabinet, link);
  forgetReplayOnPlay(cabinet, link);
  if (entry.loadEditor) {
    const editorLink = {
      slot: 'more',
      className: 'button',
      href: '#/editor',
      text: 'Level editor',
    };
    cabinet.append(Object.assign(document.createElement('a'), editorLink));
  }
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
