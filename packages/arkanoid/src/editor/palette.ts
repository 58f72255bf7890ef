import { msg, translate } from '@lilypad-arcade/cabinet/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { GAP } from '../levels/layout.js';
import { ROW_HEIGHT } from '../rules/grid.js';
import { MAX_COLUMNS } from '../rules/limits.js';
import { icon, switchState } from '../sets/button.js';
import { columnsOf } from '../sets/cells.js';
import { nameOf, TRAYS, type Brush, type Tray } from './brushes.js';
import type { EditorState } from './editor-state.js';
import type { Toolbox } from './toolbox.js';

const WIDTHS = Array.from({ length: MAX_COLUMNS }, (_, index) => index + 1);
const SWATCHES = { layout: { width: 40, height: ROW_HEIGHT }, bonuses: { width: 48, height: 32 } };

/** The choice of brush: bricks, good bonuses and bad ones, a page at a time. */
export function palette(state: EditorState): TemplateResult {
  const { tools } = state;
  const { layer, symbols } = tools.tray;
  return html`
    <div class="palette">
      <div class="trays" role="radiogroup" aria-label=${msg('Palette')}>
        ${TRAYS.map((tray) => trayChoice(tools, tray))}
      </div>
      <div class="brushes ${layer}" role="radiogroup" aria-label=${msg('Brush')}>
        ${symbols.map((symbol) => brushChoice(tools, { layer, symbol }))}
      </div>
      ${layer === 'bonuses' ? capsuleSwitch(state) : widthChoice(state)}
      <p class="notice warning" aria-live="polite">${removalNote(state)}</p>
    </div>
  `;
}

function trayChoice(tools: Toolbox, tray: Tray): TemplateResult {
  return html`
    <label class="tray">
      <input
        type="radio"
        name="tray"
        .checked=${live(tray === tools.tray)}
        @change=${() => tools.open(tray)}
      />
      ${translate(tray.name)}
    </label>
  `;
}

function brushChoice(tools: Toolbox, brush: Brush): TemplateResult {
  const { layer, symbol } = brush;
  const name = nameOf(brush) ?? (layer === 'layout' ? msg('Erase') : msg('Erase bonus'));
  const swatch = html`
    <arcade-arkanoid-picture
      .layout=${layer === 'layout' ? symbol : GAP}
      .bonuses=${layer === 'bonuses' ? symbol : GAP}
      .world=${SWATCHES[layer]}
    ></arcade-arkanoid-picture>
    <kbd translate="no">${symbol}</kbd>
  `;
  return html`
    <label class="brush">
      <input
        type="radio"
        name="brush"
        aria-label=${name}
        .checked=${live(symbol === tools.brush.symbol)}
        @change=${() => tools.choose(symbol)}
      />
      ${symbol === GAP ? icon('erase') : swatch}<span>${name}</span>
    </label>
  `;
}

function widthChoice(state: EditorState): TemplateResult {
  const columns = columnsOf(state.set.current.layout);
  const resize = ({ target }: Event): void =>
    state.resize(Number((target as HTMLSelectElement).value));
  return html`
    <label class="width note">
      ${msg('Columns in this level')}
      <select @change=${resize}>
        ${WIDTHS.map((width) => html`<option .selected=${live(width === columns)}>${width}</option>`)}
      </select>
    </label>
  `;
}

function capsuleSwitch(state: EditorState): TemplateResult {
  const on = state.set.record.bonuses === undefined;
  return html`
    <button role="switch" aria-checked=${on} @click=${() => state.setRandomCapsules(!on)}>
      ${msg('Random capsules')} ${switchState(on)}
    </button>
    <p class="note">${msg('A bonus falls when its brick breaks.')}</p>
  `;
}

function removalNote({ removed }: EditorState): TemplateResult | typeof nothing {
  if (!removed) return nothing;
  const words =
    removed === 'layout'
      ? msg('Bricks were cut off on the right. Undo brings them back.')
      : msg('The bonuses were removed. Undo brings them back.');
  return html`<span ${ref(reveal)}>${words}</span>`;
}

/** Its control may be at the very edge of the screen. A `ref` runs before its element is in the page. */
function reveal(note: Element | undefined): void {
  queueMicrotask(() => note?.scrollIntoView({ block: 'nearest' }));
}
