import type { Frame, View } from '@lilypad-arcade/cabinet/drawing';
import { WORLD } from '../rules/world.js';

/** What a view stamps for a state. */
export function stampsOf<State>(
  view: Pick<View<State>, 'draw'>,
  state: State,
  settings: Partial<Frame> = {},
) {
  const stamps: Parameters<Frame['stamp']>[] = [];
  view.draw(state, {
    context: new Proxy({}, { get: () => () => {} }) as CanvasRenderingContext2D,
    world: WORLD,
    alpha: 0.5,
    seconds: 1,
    elapsedSeconds: 0,
    pointer: undefined,
    reducedMotion: false,
    highContrast: false,
    stamp: (...stamp) => stamps.push(stamp),
    still: () => {},
    ...settings,
  });
  return stamps;
}
