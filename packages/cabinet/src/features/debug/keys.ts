import { actionOf, isGameKey } from '@lilypad-arcade/input';
import type { DebugSetup } from './setup.js';

/** Each tool's place on the keyboard, and what a US keyboard has there. */
const KEYS = {
  back: { code: 'Comma', label: ',' },
  hold: { code: 'Slash', label: '/' },
  forward: { code: 'Period', label: '.' },
  slower: { code: 'Minus', label: '-' },
  faster: { code: 'Equal', label: '=' },
  shapes: { code: 'KeyH', label: 'H' },
  state: { code: 'KeyV', label: 'V' },
  save: { code: 'KeyX', label: 'X' },
};

export type Tool = keyof typeof KEYS;

/** The tools that repeat while their key or button is down. */
export const STEPS: readonly Tool[] = ['back', 'forward'];

type Controls = Pick<DebugSetup['controls'], 'bindings' | 'layout'>;

/** A key that the game, the cabinet or the player has bound stays theirs. */
function codeOf(tool: Tool, { bindings }: Controls): string | undefined {
  const { code } = KEYS[tool];
  return actionOf(bindings.keys, code) ? undefined : code;
}

/** What is printed on a tool's key, if it has one. */
export function keyLabelOf(tool: Tool, controls: Controls): string | undefined {
  const code = codeOf(tool, controls);
  return code && (controls.layout?.get(code)?.toUpperCase() ?? KEYS[tool].label);
}

/** The tool that a key press asks for. */
export function toolOf(event: KeyboardEvent, controls: Controls): Tool | undefined {
  const tools = Object.keys(KEYS) as Tool[];
  return isGameKey(event) ? tools.find((tool) => codeOf(tool, controls) === event.code) : undefined;
}
