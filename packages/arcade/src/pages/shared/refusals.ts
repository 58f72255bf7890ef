import { describeRefusal } from '@lilypad-arcade/cabinet/menus';
import type { SharedScores } from '@lilypad-arcade/runs';
import { html, nothing } from 'lit';
import { followLanguage } from '../../follow-language.js';
import { livePart } from '../live-part.js';

/** Says under the page's header when a run from the outbox is refused. It goes with the page. */
export function showRefusals(shared: SharedScores, signal: AbortSignal): void {
  const notice = (): unknown =>
    shared.refusal
      ? html`<p class="refusal warning" role="status">${describeRefusal(shared.refusal.error)}</p>`
      : nothing;
  const { element, show } = livePart(notice());
  document.querySelector('.site > header')?.append(element);
  shared.subscribe(() => show(notice()), signal);
  followLanguage(() => show(notice()), signal);
  signal.addEventListener('abort', () => shared.dismissRefusal());
}
