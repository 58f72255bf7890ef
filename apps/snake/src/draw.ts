import {
  fillBox,
  fillOval,
  Particles,
  strokePath,
  type Sprite,
  type View,
} from '@lilypad-arcade/cabinet/drawing';
import { SIDE, type Cell, type Cue, type State } from './rules.js';

const ANGLES = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };

const lawn: Sprite = {
  width: SIDE,
  height: SIDE,
  paint(context) {
    fillBox(context, '#12303a', 0, 0, SIDE, SIDE);
    for (let cell = 0; cell < SIDE * SIDE; cell += 2) {
      fillBox(context, '#173b46', (cell % SIDE) - 7, Math.floor(cell / SIDE) - 7, 1, 1, 0.15);
    }
  },
};

const face: Sprite = {
  width: 2,
  height: 2,
  paint(context) {
    strokePath(context, '#ff6fb5', 0.08, 'M0 0H.7l.15-.1M.7 0l.15.1');
    fillOval(context, '#4fd8ff', 0, 0, 0.52, 0.46);
    for (const y of [-0.22, 0.22]) fillOval(context, 'white', 0.1, y, 0.17);
    for (const y of [-0.22, 0.22]) fillOval(context, '#0b0f1e', 0.15, y, 0.09);
  },
};

const centre = ({ x, y }: Cell): Cell => ({ x: x + 0.5, y: y + 0.5 });

export function createView(): View<State, Cue> {
  const particles = new Particles();
  return {
    react({ type, at }) {
      const colours = [type === 'ate' ? '#ff5a5f' : '#4fd8ff', 'white'];
      particles.burst({ ...centre(at), colours, count: 16, size: 0.3, speed: 4 });
    },
    draw({ head, body, heading, apple }, frame) {
      frame.stamp(lawn, SIDE / 2, SIDE / 2);
      if (apple) {
        fillOval(frame.context, '#ff5a5f', apple.x + 0.5, apple.y + 0.56, 0.38);
        fillOval(frame.context, '#8cf06a', apple.x + 0.64, apple.y + 0.16, 0.18, 0.08, -0.6);
      }
      const spine = [head, ...body].map(centre).map(({ x, y }) => `${x} ${y}`);
      strokePath(frame.context, '#2fb4e0', 0.7, `M${spine.join('L')}`);
      frame.stamp(face, head.x + 0.5, head.y + 0.5, { rotation: ANGLES[heading] });
      particles.draw(frame);
    },
  };
}
