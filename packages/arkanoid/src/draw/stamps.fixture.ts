import type { Frame, View } from '@lilypad-arcade/cabinet/drawing';
import { WORLD } from '../rules/state.js';

const context = new Proxy({}, { get: () => () => ({ addColorStop() {} }) }) as Frame['context'];

/** What a view stamps for a state. Every sprite is painted too. */
export function stampsBy<State>(
  view: Pick<View<State>, 'draw'>,
  state: State,
  settings: Partial<Frame> = {},
) {
  const stamps: Parameters<Frame['stamp']>[] = [];
  const frame: Frame = {
    context,
    world: WORLD,
    alpha: 0.5,
    seconds: 1,
    elapsedSeconds: 0.01,
    pointer: undefined,
    reducedMotion: false,
    highContrast: false,
    stamp: (...stamp) => stamps.push(stamp),
    still: (_, draw) => draw(frame),
    ...settings,
  };
  view.draw(state, frame);
  for (const sprite of new Set(stamps.map(([each]) => each))) sprite.paint(context);
  return stamps;
}
