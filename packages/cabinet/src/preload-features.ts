/**
 * Fetches the code with which a cabinet saves. A page with a `storage` of its own can wait for it,
 * since runs that are played before then do not outlast a reload.
 */
export async function preloadFeatures(): Promise<void> {
  await import('./features/index.js');
}
