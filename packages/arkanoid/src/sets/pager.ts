import { msg } from '@lilypad-arcade/cabinet/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from './button.js';

/** A stretch of a list, from the index `first`. */
interface Page {
  first: number;
  size: number;
}

/** The page that holds the item at `index`. */
export function pageAt(index: number, size: number): Page {
  return { first: index - (index % size), size };
}

/** Turns the pages of a list of levels, if it has several. `turn` is given the new page's first index. */
export function pager(
  { first, size }: Page,
  count: number,
  turn: (first: number) => void,
): TemplateResult | typeof nothing {
  if (count <= size) return nothing;
  const starts = Array.from({ length: Math.ceil(count / size) }, (_, page) => page * size);
  return html`
    <div class="row">
      ${button(msg('Previous'), () => turn(first - size), { repeats: true, off: first === 0 })}
      <select
        aria-label=${msg('Levels shown')}
        @change=${(event: Event) => turn(Number((event.target as HTMLSelectElement).value))}
      >
        ${starts.map((start) => html`<option value=${start} .selected=${start === first}>${start + 1}–${Math.min(start + size, count)}</option>`)}
      </select>
      ${button(msg('Next'), () => turn(first + size), { repeats: true, off: first + size >= count })}
    </div>
  `;
}
