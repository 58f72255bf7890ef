import type { RunManager } from '@lilypad-arcade/runs';
import type { Game } from '../../game.js';
import type { Controls } from '../../input/controls.js';
import type { Pacing } from '../../rendering/loop.js';
import type { Renderer } from '../../rendering/renderer.js';

/** The parts of a cabinet that the debug tools work with. */
export interface DebugSetup {
  game: Game;
  runs: RunManager;
  controls: Pick<Controls, 'bindings' | 'device' | 'layout' | 'poll'>;
  renderer: Pick<Renderer, 'draw' | 'loadArt' | 'onDraw' | 'run' | 'showsRealRun'>;
  pacing: Pacing;
}
