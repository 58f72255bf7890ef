import { html, type TemplateResult } from 'lit';

/** A sentence for the player, and then an error's message for a programmer, which is always English. */
export function withDetail(sentence: string, detail: string): TemplateResult {
  return html`${sentence} <bdi lang="en">${detail}</bdi>`;
}
