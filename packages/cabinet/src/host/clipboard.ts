import { isAllowed } from './permissions.js';

/** Copies text, and says whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  if (!isAllowed('clipboard-write')) return false;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
