/** Fetches a cabinet's features, for a page that leads to a saved run and must not offer Play in its place. */
export async function preloadFeatures(): Promise<void> {
  await import('./features/index.js');
}
