import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { codeBlocks } from '../support/packages.js';
import { test } from '../support/project.js';
import { writeFiles } from '../support/shell.js';
import { expect } from '../support/test.js';

const SHOWN = Object.fromEntries(
  codeBlocks('docs/frameworks-and-frames.md').map(({ file, code }) => [file, code]),
);
const MAIN = `
  import { StrictMode } from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot } from 'react-dom/client';
  import { Game } from './Game.js';

  const root = createRoot(document.querySelector('main')!);
  const render = () => flushSync(() => root.render(<StrictMode><Game /></StrictMode>));
  render();
  Object.assign(window, { render, unmount: () => root.unmount() });
`;
const SNAKE = `
  import { ArcadeCabinet, type Game } from '@lilypad-arcade/cabinet';
  export class SnakeElement extends ArcadeCabinet { declare game: Game }
`;
const IMPORTS = `import '@lilypad-arcade/frogger-classic/react'; import '@lilypad-arcade/frogger-simple/react'; import { createRef } from 'react';`;
const RIGHT = [
  `<arcade-frogger-classic options={{ mode: 'single' }} fresh debug autoFocus className="wide" />`,
  `<arcade-frogger-simple storage="off" makeLink={(query) => query.toString()}><a slot="more" /></arcade-frogger-simple>`,
  `<arcade-snake level={2} onarcade-exit={({ detail }) => detail.ranked} />`,
];
const WRONG = [
  `<arcade-frogger-classic options={{ mode: 'double' }} />`,
  `<arcade-arkanoid options={{ lives: 3 }} />`,
  `<arcade-arkanoid seed="1" />`,
  `<arcade-arkanoid phase="over" />`,
  `<arcade-arkanoid onarcade-over={({ detail }) => detail.points} />`,
  `<arcade-arkanoid ref={createRef<HTMLElementTagNameMap['arcade-frogger-simple']>()} />`,
  `<arcade-snake autosave="never" />`,
];

test('in a strict React project, right props pass and each wrong one fails', ({ project }) => {
  const compilerOptions = { strict: true, noEmit: true, jsx: 'react-jsx', module: 'preserve' };
  writeFiles(project.folder, {
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'Game.tsx': SHOWN['Game.tsx'],
    'jsx.d.ts': SHOWN['jsx.d.ts'],
    'main.tsx': MAIN,
    'snake.ts': SNAKE,
    // The compiler also fails for an error that was expected and did not come.
    'props.tsx': [
      IMPORTS,
      ...RIGHT.map((tag) => `${tag};`),
      ...WRONG.map((tag) => `// @ts-expect-error\n${tag};`),
    ].join('\n'),
  });
  expect(project.run('tsc')).toBe('');
});

test('a game plays through renders in StrictMode, and stops when unmounted', async ({
  page,
  project,
  openCabinet,
}) => {
  writeFiles(project.folder, {
    'index.html': `<!doctype html><link rel="icon" href="data:,"><main></main><script type="module" src="./main.tsx"></script>`,
    // StrictMode does its work only in React's development build.
    '.env': 'NODE_ENV=development',
    'Game.tsx': SHOWN['Game.tsx'],
    'main.tsx': MAIN,
  });
  project.run('vite', 'build', '--base', './');
  await page.setViewportSize({ width: 420, height: 760 });
  const game = await openCabinet(`${project.url}dist/`, 'arcade-arkanoid');
  await game.openMore();
  await game.button('Practice').click();
  await page.evaluate('render()');
  await expect(game.button('Practice')).toHaveAttribute('aria-pressed', 'true');
  await game.button('Practice').click();

  await page.getByRole('button', { name: 'New run' }).click();
  await game.advance(5);
  await page.evaluate('render()');
  await game.advance(5);
  expect(await game.snapshot()).toMatchObject({ seed: 7, tick: 10, options: { startLives: 1 } });

  await game.press('Space');
  await page.keyboard.down('ArrowLeft');
  await game.advance(1200);
  const { outcome, score } = await game.status();
  expect(outcome).toBe('lost');
  await expect(page.locator('main > output')).toHaveText(String(score));

  await page.getByRole('button', { name: 'New run' }).click();
  const element = await game.element.elementHandle();
  await page.evaluate('unmount()');
  await page.clock.runFor(100);
  expect(await element!.evaluate(({ phase, run }: ArcadeCabinet) => [phase, run!.tick])).toEqual([
    'paused',
    0,
  ]);
});
