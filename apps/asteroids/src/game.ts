import { ArcadeCabinet, defineCabinet, type Game } from '@lilypad-arcade/cabinet';
import { PAD } from '@lilypad-arcade/input';
import { assets } from './assets/index.js';
import { createView } from './draw/view.js';
import { manifest } from './manifest.js';
import { rules } from './rules/index.js';
import { WORLD, type Action, type Cue, type State } from './rules/state.js';
import { soundtrack } from './sound.js';

const game: Game<State, Action, Cue> = {
  rules,
  assets,
  createView,
  title: manifest.title,
  accent: manifest.accent,
  goal: 'Crack every geode. What leaves one edge comes back at the other.',
  messages: manifest.messages,
  world: WORLD,
  bindings: {
    keys: {
      left: ['ArrowLeft', 'KeyA'],
      right: ['ArrowRight', 'KeyD'],
      thrust: ['ArrowUp', 'KeyW'],
      fire: ['Space'],
    },
    // Thrust is not on the D-pad's up, which the stick would press whenever it aimed upwards.
    buttons: {
      left: [PAD.left],
      right: [PAD.right],
      thrust: [PAD.b, PAD.rightTrigger],
      fire: [PAD.a],
    },
    stick: true,
  },
  controls: { Turn: ['left', 'right'], Thrust: ['thrust'], Fire: ['fire'] },
  sound: soundtrack,
  debug: () => import('./hit-shapes.js'),
  ghost: () => import('./draw/ghost.js'),
};

class GeodeDriftElement extends ArcadeCabinet {
  readonly game = game;
}

defineCabinet('arcade-geode-drift', GeodeDriftElement);
