import type { RunManager } from '@lilypad-arcade/runs';
import type { Effect } from '@lilypad-arcade/sound';
import type { Settings } from '@lilypad-arcade/storage';
import type { Feature } from '../../feature.js';
import type { Game } from '../../game.js';
import type { Controls } from '../../input/controls.js';
import type { Renderer } from '../../rendering/renderer.js';

/** What matches need of their cabinet. */
export interface VersusSetup {
  game: Game;
  runs: RunManager;
  settings: { readonly values: Settings };
  controls: Controls;
  renderer: Pick<Renderer, 'run' | 'showsRealRun' | 'toWorld'>;
  vibrate: (ms: number) => void;
  play: (effect: Effect) => void;
}

export interface VersusFeature extends Feature {
  /** Is offered a gamepad's press, and says whether that has taken or left a seat. */
  claim: (button: number, pad: Gamepad) => boolean;
}
