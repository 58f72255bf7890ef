import { expect, test } from 'vitest';
import { keyLabel } from './index.js';
import { setUp } from './page.fixture.js';

test('a press and release between two ticks counts once', () => {
  const { input, down, up } = setUp();
  down('ArrowUp');
  up('ArrowUp');
  expect(input.poll()).toEqual({ held: [], pressed: ['up'] });
  expect(input.poll()).toEqual({ held: [], pressed: [] });
});

test('several taps within a tick keep their order', () => {
  const { input, down, up } = setUp();
  for (const code of ['KeyA', 'KeyW', 'KeyA']) {
    down(code);
    up(code);
  }
  expect(input.poll().pressed).toEqual(['left', 'up', 'left']);
});

test('a held key is pressed once, however often it repeats', () => {
  const { input, down } = setUp();
  down('KeyD');
  input.poll();
  expect(down('KeyD', { repeat: true }).defaultPrevented).toBe(true);
  expect(input.poll()).toEqual({ held: ['right'], pressed: [] });
});

test('an action is held until its last key is released', () => {
  const { input, down, up } = setUp();
  down('KeyA');
  down('ArrowLeft');
  up('KeyA');
  expect(input.poll().held).toEqual(['left']);
  up('ArrowLeft');
  expect(input.poll().held).toEqual([]);
});

test.each(['W', 'z', 'ц'])('the key in the place of W works when it types %s', (key) => {
  const { input, down } = setUp();
  down('KeyW', { key });
  expect(input.poll().pressed).toEqual(['up']);
});

test.each(['ctrlKey', 'metaKey', 'altKey'])(
  'a shortcut with %s is left to the browser',
  (modifier) => {
    const { input, down } = setUp();
    expect(down('KeyL', { [modifier]: true }).defaultPrevented).toBe(false);
    expect(input.poll()).toEqual({ held: [], pressed: [] });
  },
);

test('Space does not scroll even when unbound, and Tab still works', () => {
  const { down } = setUp();
  expect(down('Space').defaultPrevented).toBe(true);
  expect(down('Tab').defaultPrevented).toBe(false);
});

test.each<[string, (page: ReturnType<typeof setUp>) => void]>([
  ['focus moves', ({ fire, target }) => fire(target, 'focusout')],
  ['the window blurs', ({ fire, window }) => fire(window, 'blur')],
  ['the tab hides', ({ fire, document }) => fire(document, 'visibilitychange')],
  ['Command swallows the release', ({ up }) => up('MetaLeft', { key: 'Meta' })],
])('nothing stays held when %s', (_, interrupt) => {
  const page = setUp();
  page.down('ArrowLeft');
  interrupt(page);
  expect(page.input.poll().held).toEqual([]);
});

test('a disabled input leaves keys to the page, but knows what is down', () => {
  const { input, down } = setUp();
  input.enabled = false;
  expect(down('ArrowDown').defaultPrevented).toBe(false);
  expect(input.poll()).toEqual({ held: ['down'], pressed: [] });
});

test('a disposed input hears nothing', () => {
  const { input, down } = setUp();
  input.dispose();
  down('ArrowUp');
  expect(input.poll()).toEqual({ held: [], pressed: [] });
});

test('labels follow the layout where it is known', () => {
  expect(['KeyW', 'Digit1', 'ArrowUp', 'ShiftLeft'].map((code) => keyLabel(code))).toEqual([
    'W',
    '1',
    '↑',
    'Shift Left',
  ]);
  expect(keyLabel('KeyW', new Map([['KeyW', 'z']]))).toBe('Z');
});
