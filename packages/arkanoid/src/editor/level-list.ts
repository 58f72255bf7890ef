import { html, nothing, type TemplateResult } from 'lit';
import { hasBreakable, unreachableCells } from '../levels/index.js';
import { button } from './button.js';
import type { EditorState } from './editor-state.js';

/** Only the current level's page is rendered, so a full set is as quick as a small one. */
const PAGE_SIZE = 9;

/** The levels as thumbnails. */
export function levelList(state: EditorState): TemplateResult {
  const { levels, index } = state.set;
  if (levels.length === 0) {
    return html`<p class="note blank">
      No levels yet. Paint a brick, and your first one appears here.
    </p>`;
  }
  const first = index - (index % PAGE_SIZE);
  const select = (at: number) => () => state.change((set) => set.select(at));
  const cards = levels.slice(first, first + PAGE_SIZE).map(
    ({ name, layout }, offset) => html`
      <li>
        <button
          aria-current=${first + offset === index}
          title=${name}
          @click=${select(first + offset)}
        >
          <arcade-arkanoid-picture .layout=${layout}></arcade-arkanoid-picture>
          <span>${first + offset + 1}. <bdi>${name}</bdi></span
          >${flag(layout)}
        </button>
      </li>
    `,
  );
  return html`
    <ol class="levels" aria-label="Levels">
      ${cards}
    </ol>
    ${levels.length > PAGE_SIZE ? pager(first, levels.length, select) : nothing}
  `;
}

function flag(layout: string): TemplateResult | undefined {
  if (!hasBreakable(layout)) return html`<small class="warning">Nothing to break</small>`;
  if (unreachableCells(layout).length > 0) return html`<small class="warning">Out of reach</small>`;
  return undefined;
}

function pager(first: number, count: number, select: (at: number) => () => void): TemplateResult {
  const starts = Array.from(
    { length: Math.ceil(count / PAGE_SIZE) },
    (_, page) => page * PAGE_SIZE,
  );
  return html`
    <div class="row">
      ${button('Previous', select(first - PAGE_SIZE), { off: first === 0 })}
      <select
        aria-label="Levels shown"
        @change=${(event: Event) => select(Number((event.target as HTMLSelectElement).value))()}
      >
        ${starts.map((start) => html`<option value=${start} .selected=${start === first}>${start + 1}–${Math.min(start + PAGE_SIZE, count)}</option>`)}
      </select>
      ${button('Next', select(first + PAGE_SIZE), { off: first + PAGE_SIZE >= count })}
    </div>
  `;
}
