import { backUpUnsavedLevels } from '@lilypad-arcade/cabinet/menus';
import { openStorage } from '@lilypad-arcade/storage';
import { SetCatalog } from './set-catalog.js';

let shared: SetCatalog | undefined;

/** The page's one link to the stored sets. It outlives the editor, and so do unwritten edits. */
export function browserSets(): SetCatalog {
  if (shared) return shared;
  const catalog = (shared = new SetCatalog(openStorage));
  backUpUnsavedLevels(() => catalog.unsaved);
  addEventListener('beforeunload', (event) => {
    if (catalog.saved) return;
    catalog.flush();
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
  // A phone may end a hidden page without another word, and a frozen page may have missed news.
  document.addEventListener('visibilitychange', () =>
    document.hidden ? catalog.flush() : catalog.refresh(),
  );
  return catalog;
}
