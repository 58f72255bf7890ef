import type { GamePageSetup } from '@lilypad-arcade/cabinet';
import { setQuery } from '../playable.js';
import type { ShelfEntry } from './shelf.js';

/** Where the library's links lead. */
export type Routes = Pick<GamePageSetup, 'playRoute' | 'editorRoute'>;

/** The link that plays a set from a level, or continues the run that began there. */
export function playLink({ playRoute }: Routes, { id }: ShelfEntry, level?: number): string {
  return `${playRoute}?${setQuery(id, level).toString()}`;
}

/** The link that opens a set in the editor, if there is one. */
export function editLink({ editorRoute }: Routes, { id, isOwn }: ShelfEntry): string | undefined {
  return editorRoute && (isOwn ? editorRoute : `${editorRoute}?${setQuery(id).toString()}`);
}
