import type { Cursor, Move } from './cursor.js';
import type { EditorState } from './editor-state.js';
import { shortcutKey } from './keys.js';

const MOVES: Record<string, Move> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
/** Among bonuses `M` is a symbol, so mirroring has a second key. */
const MIRROR_KEYS = ['M', '|'];
const NEXT_TRAY_KEY = '/';
const SIGN = /^[^\w\s]$/;

/** Does what a key means on the board, and returns whether it means anything. */
export function pressKey(event: KeyboardEvent, state: EditorState, cursor: Cursor): boolean {
  // Some keyboards need AltGr, which is reported as Ctrl and Alt, or Option to type a sign.
  const typesSign = event.altKey && SIGN.test(event.key);
  if (event.metaKey || ((event.ctrlKey || event.altKey) && !typesSign)) return false;
  const { tools } = state;
  const move = MOVES[event.key];
  const key = shortcutKey(event);
  if (move) {
    const cells = cursor.move(move);
    if (event.shiftKey) state.paint(cells, tools.brush);
  } else if (tools.choose(key) || key === ' ' || key === 'ENTER') {
    state.paint([cursor.cell], tools.brush);
  } else if (key === 'DELETE' || key === 'BACKSPACE') {
    state.paint([cursor.cell], tools.eraser);
  } else if (key === NEXT_TRAY_KEY) {
    if (!event.repeat) tools.openNext();
  } else if (MIRROR_KEYS.includes(key)) {
    if (!event.repeat) tools.toggleMirror();
  } else return false;
  event.preventDefault();
  return true;
}
