import { ArcadeCabinet, defineCabinet, type Game } from '@lilypad-arcade/cabinet';
import { mix } from '@lilypad-arcade/cabinet/drawing';
import { createView, star } from './draw.js';
import { rules, WORLD, type Action, type Cue, type State } from './rules.js';

const game: Game<State, Action, Cue> = {
  rules,
  createView,
  assets: [star],
  title: 'My Game',
  goal: 'Catch every star before it lands.',
  accent: '#ffd76a',
  world: WORLD,
  bindings: {
    keys: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'] },
    buttons: { left: [14], right: [15] },
    pointer: 'steers',
  },
  controls: { Move: ['left', 'right'] },
  sound: {
    effect: ({ type }) =>
      type === 'caught'
        ? [{ wave: 'triangle', pitch: 'G5', slideTo: 'D6', seconds: 0.15 }]
        : [{ wave: 'sawtooth', pitch: 'C4', slideTo: 'C2', seconds: 0.4 }],
  },
  debug: { hitShapes: ({ basket, stars }) => [basket, ...stars] },
  ghost: {
    ghostShapes: ({ basket }, { alpha }) => [
      { ...basket, x: mix(basket.previousX, basket.x, alpha) },
    ],
  },
};

class GameElement extends ArcadeCabinet {
  readonly game = game;
}

defineCabinet(`arcade-${rules.id}`, GameElement);
