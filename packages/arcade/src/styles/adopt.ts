import type { CSSResult } from 'lit';

/** Applies styles to the document. They travel with the script, which saves a round trip. */
export function adoptStyles(...styles: CSSResult[]): void {
  document.adoptedStyleSheets.push(...styles.flatMap(({ styleSheet }) => styleSheet ?? []));
}
