import { activeLocale, msg } from '@lilypad-arcade/cabinet/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { hasBreakable } from '../levels/index.js';
import type { Round } from '../rules/rounds.js';
import { mend, needsMending } from '../sets/mend.js';
import { levelName, nameTag, nameText } from '../sets/names.js';
import { pageAt, pager } from '../sets/pager.js';
import type { EditorState } from './editor-state.js';
import { sealedBricks } from './reach.js';

/** Only the current level's page is rendered, so a full set is as quick as a small one. */
const PAGE_SIZE = 9;

/** The levels as thumbnails. */
export function levelList(state: EditorState): TemplateResult {
  const { levels, index } = state.set;
  if (levels.length === 0) {
    return html`<p class="note blank">
      ${msg('No levels yet. Paint a brick, and your first one appears here.')}
    </p>`;
  }
  const page = pageAt(index, PAGE_SIZE);
  const select = (at: number): void => state.change((set) => set.select(at));
  const cards = levels.slice(page.first, page.first + PAGE_SIZE).map((level, offset) => {
    const at = page.first + offset;
    return html`
      <li>
        <button
          aria-current=${at === index}
          title=${nameText(levelName(level))}
          @click=${() => select(at)}
        >
          ${guard([level, at, activeLocale()], () => thumbnail(level, at))}
        </button>
      </li>
    `;
  });
  // The last page is as tall as the others, so that no other button comes to lie where Next was.
  const gaps = page.first > 0 ? PAGE_SIZE - cards.length : 0;
  return html`
    <ol class="levels" aria-label=${msg('Levels')}>
      ${cards}${Array.from({ length: gaps }, () => html`<li aria-hidden="true"></li>`)}
    </ol>
    ${pager(page, levels.length, select)}
  `;
}

function thumbnail(level: Round, index: number): TemplateResult {
  const mended = mend(level);
  const { layout, bonuses } = mended;
  let flag = '';
  if (needsMending(level)) flag = msg('Mended', { desc: 'A mark on a level that was repaired' });
  else if (!hasBreakable(layout)) flag = msg('Nothing to break');
  else if (sealedBricks(mended).far.length > 0)
    flag = msg('Out of reach', {
      desc: 'A mark on a level that has bricks which the ball cannot reach',
    });
  return html`
    <arcade-arkanoid-picture lazy .layout=${layout} .bonuses=${bonuses}></arcade-arkanoid-picture>
    <span>${index + 1}. ${nameTag(levelName(mended))}</span
    >${flag ? html`<small class="warning">${flag}</small>` : nothing}
  `;
}
