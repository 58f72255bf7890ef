import { ArcadeCabinet, defineCabinet, type Game } from '@lilypad-arcade/cabinet';
import { DIRECTION_BINDINGS } from '@lilypad-arcade/input';
import { createView } from './draw.js';
import { rules, SIDE, type Cue, type Direction, type State } from './rules.js';

const snake: Game<State, Direction, Cue> = {
  rules,
  createView,
  title: 'Snake',
  goal: 'Eat apples. Keep clear of the walls and of yourself.',
  accent: '#4fd8ff',
  world: { width: SIDE, height: SIDE },
  bindings: DIRECTION_BINDINGS,
  controls: { Turn: ['up', 'left', 'down', 'right'] },
  sound: {
    effect: ({ type }) =>
      type === 'ate'
        ? [{ wave: 'square', pitch: 'E5', slideTo: 'B5', seconds: 0.1 }]
        : [{ wave: 'noise', pitch: 900, slideTo: 80, seconds: 0.4 }],
  },
};

class SnakeElement extends ArcadeCabinet {
  readonly game = snake;
}

defineCabinet('arcade-snake', SnakeElement);
