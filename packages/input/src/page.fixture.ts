import { setMaxListeners } from 'node:events';
import { createInput, DIRECTION_BINDINGS, type Bindings } from './index.js';

// Node warns of a leak when one signal removes more than ten listeners.
setMaxListeners(20);

/** An input on just enough of a page. Real browsers are covered by the end-to-end tests. */
export function setUp(bindings: Bindings = DIRECTION_BINDINGS) {
  const window = new EventTarget();
  const document = Object.assign(new EventTarget(), { defaultView: window });
  const target = Object.assign(new EventTarget(), {
    ownerDocument: document,
    matches: () => true,
    getBoundingClientRect: () => ({ left: 100, top: 50 }),
  });
  const input = createInput({ target: target as unknown as HTMLElement, bindings });

  const fire = (on: EventTarget, type: string, fields = {}) => {
    const event = Object.assign(new Event(type, { cancelable: true }), fields);
    on.dispatchEvent(event);
    return event;
  };
  const point = (type: string, x: number, y: number, fields = {}) =>
    fire(type === 'pointerdown' ? target : document, type, {
      pointerId: 1,
      pointerType: 'mouse',
      button: 0,
      clientX: 100 + x,
      clientY: 50 + y,
      ...fields,
    });
  const down = (code: string, fields = {}) => fire(target, 'keydown', { code, ...fields });
  const up = (code: string, fields = {}) => fire(target, 'keyup', { code, ...fields });
  return { input, window, document, target, fire, point, down, up };
}
