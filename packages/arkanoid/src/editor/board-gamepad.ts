import { browserSettings, GAMEPAD_PRESS } from '@lilypad-arcade/cabinet/menus';
import { PAD, watchGamepads } from '@lilypad-arcade/input';
import type { Cell } from '../sets/cells.js';
import type { Cursor, Move } from './cursor.js';
import type { EditorState } from './editor-state.js';

interface BoardControls {
  cursor: Cursor;
  state: () => EditorState;
  /** Is told of each press that the board takes. */
  onUse: () => void;
  onLeave: () => void;
}

const MOVES: Record<number, Move> = {
  [PAD.up]: [-1, 0],
  [PAD.down]: [1, 0],
  [PAD.left]: [0, -1],
  [PAD.right]: [0, 1],
};

const COMMANDS: Record<number, (state: EditorState) => void> = {
  [PAD.y]: ({ tools }) => tools.openNext(),
  [PAD.leftBumper]: ({ tools }) => tools.chooseNeighbour(-1),
  [PAD.rightBumper]: ({ tools }) => tools.chooseNeighbour(1),
  [PAD.leftTrigger]: (state) => state.travel('undo'),
  [PAD.rightTrigger]: (state) => state.travel('redo'),
  [PAD.select]: ({ tools }) => tools.toggleMirror(),
};

/** Lets a gamepad paint while `board` has focus. A paints and X erases, for as long as they are held. */
export function steerByGamepad(
  board: EventTarget,
  { cursor, state, onUse, onLeave }: BoardControls,
  signal: AbortSignal,
): void {
  const held = new Set<number>();
  let stroke = Symbol('stroke');

  /** Returns whether a button is held that paints. */
  function draw(cells: Cell[]): boolean {
    const { tools } = state();
    const brush = held.has(PAD.x) ? tools.eraser : held.has(PAD.a) && tools.brush;
    if (brush) state().paint(cells, brush, stroke);
    return Boolean(brush);
  }

  /** Returns false for a press that is left to the page. */
  function press(button: number): boolean {
    const repeated = held.has(button);
    held.add(button);
    const [move, command] = [MOVES[button], COMMANDS[button]];
    if (move) {
      const cells = cursor.move(move);
      // A direction that is held stops at the edge. A new press there leads off the board.
      return draw(cells) || cells.length > 1 || repeated;
    }
    if (button === PAD.a || button === PAD.x) {
      stroke = Symbol('stroke');
      return draw([cursor.cell]);
    }
    if (button === PAD.b) onLeave();
    else if (command) command(state());
    else return false;
    return true;
  }

  board.addEventListener(
    GAMEPAD_PRESS,
    (event) => {
      if (!press((event as CustomEvent<number>).detail)) return;
      event.preventDefault();
      onUse();
    },
    { signal },
  );
  // The page hands on presses, but not releases.
  watchGamepads(
    {
      deadZone: () => browserSettings().values.deadZone / 100,
      pressed() {},
      released: (button) => held.delete(button),
    },
    signal,
  );
}
