import { backUpUnsavedLevels } from '@lilypad-arcade/cabinet/menus';
import { openStorage } from '@lilypad-arcade/storage';
import { LevelSync } from './level-sync.js';

let shared: LevelSync | undefined;

/** The page's one link to the stored levels. It outlives the editor, and so do unwritten edits. */
export function browserLevels(): LevelSync {
  if (shared) return shared;
  const sync = (shared = new LevelSync(openStorage));
  backUpUnsavedLevels(() => sync.unsaved);
  addEventListener('beforeunload', (event) => {
    if (sync.saved) return;
    sync.flush();
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
  // A phone may end a hidden page without another word, and a frozen page may have missed news.
  document.addEventListener('visibilitychange', () =>
    document.hidden ? sync.flush() : sync.refresh(),
  );
  return sync;
}
