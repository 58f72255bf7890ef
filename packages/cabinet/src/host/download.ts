import { isFramed } from './frame.js';

/** Time for the browser to start a download before its address is withdrawn. */
const DOWNLOAD_MS = 60_000;

/**
 * Downloads a file, and returns what to tell the player: `done` and, in a frame, why there may be no
 * file. A sandbox drops a download without a sign.
 */
export function download(name: string, file: Blob, done: string): string {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return isFramed()
    ? `${done} If no file appears, the page around the game forbids downloads.`
    : done;
}
