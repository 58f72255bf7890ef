// Written by `pnpm localize` from the files in translations/. Edit those.
export const messages: Record<string, () => Promise<{ templates: Record<string, string> }>> = {
  'de': () => import('./de.js'),
  'es': () => import('./es.js'),
  'fr': () => import('./fr.js'),
  'ja': () => import('./ja.js'),
};
