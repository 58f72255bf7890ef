import { GAP } from '../levels/layout.js';
import { TRAYS, type Brush, type Tray } from './brushes.js';

/** The tools in hand, which stay the same from level to level and from set to set. */
export class Toolbox {
  tray: Tray = TRAYS[0];
  mirror = false;
  /** Each tray keeps its own choice. */
  readonly #chosen = new Map<Tray, string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get brush(): Brush {
    const { layer, symbols } = this.tray;
    return { layer, symbol: this.#chosen.get(this.tray) ?? symbols[0] ?? GAP };
  }

  /** It erases bricks or bonuses, whichever the open tray holds. */
  get eraser(): Brush {
    return { layer: this.tray.layer, symbol: GAP };
  }

  open(tray: Tray): void {
    this.tray = tray;
    this.#onChange();
  }

  openNext(): void {
    this.open(TRAYS[TRAYS.indexOf(this.tray) + 1] ?? TRAYS[0]);
  }

  /** Takes the brush with this symbol from the open tray, or another of its layer, if there is one. */
  choose(symbol: string): boolean {
    const tray = [this.tray, ...TRAYS].find(
      ({ layer, symbols }) => layer === this.tray.layer && symbols.includes(symbol),
    );
    if (!tray) return false;
    this.#chosen.set(tray, symbol);
    this.open(tray);
    return true;
  }

  /** Takes the brush before or after this one, going round the open tray. */
  chooseNeighbour(by: -1 | 1): void {
    const { symbols } = this.tray;
    this.choose(symbols.at((symbols.indexOf(this.brush.symbol) + by) % symbols.length) ?? GAP);
  }

  toggleMirror(): void {
    this.mirror = !this.mirror;
    this.#onChange();
  }
}
