import { defineMessage, type Message } from '../localize.js';
import { isFramed } from './frame.js';

/** Time for the browser to start a download before its address is withdrawn. */
const DOWNLOAD_MS = 60_000;

/**
 * Downloads a file, and returns what else the player must be told: in a frame, why there may be no
 * file. A sandbox drops a download without a sign.
 */
export function startDownload(name: string, file: Blob): Message[] {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return isFramed()
    ? [defineMessage('If no file appears, the page around the game forbids downloads.')]
    : [];
}
