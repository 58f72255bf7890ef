let answer: Promise<boolean> | undefined;

/**
 * Asks the browser never to clear the site's data by itself, once for each page. Firefox puts the
 * question to the player, so ask only when there is something to keep. Resolves to whether it agreed.
 */
export function requestPersistence(): Promise<boolean> {
  // Plain HTTP has no `navigator.storage`, and a sandboxed frame rejects.
  answer ??= (async () => navigator.storage.persist())().catch(() => false);
  return answer;
}
