import { browserSettings } from './browser-settings.js';
import { watchLooks, type Looks } from './values.js';

/** Tells how things should look: at once, and whenever the settings or the system change. */
export function followLooks(listener: (looks: Looks) => void, signal: AbortSignal): void {
  const settings = browserSettings();
  const tell = (): void => listener(looksOf(settings.values));
  const looksOf = watchLooks(tell, signal);
  settings.subscribe(tell, signal);
  tell();
}
