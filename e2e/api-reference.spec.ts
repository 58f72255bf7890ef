import { rmSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { Library } from './support/api/library.js';
import { apiReference } from './support/api/reference.js';
import { emptyFolder, writeFiles } from './support/shell.js';

const FILES = {
  'packages/pond/dist/index.d.ts': `
    export * from './frog.js';
    export { expect } from 'elsewhere';`,
  'packages/pond/dist/frog.d.ts': `
    declare const MOODS: readonly ["calm", "cross"];
    declare const CALLS: { croak: 1; 'long-croak': 2 };
    interface Leg { /** In metres. */ reach: Metres }
    type Metres = number;
    type Food = 'never mentioned';
    export type Mood = (typeof MOODS)[number];
    export type Call = keyof typeof CALLS;
    /** It hops. */
    export declare class Frog<Food> {
      #private;
      /** A secret. */
      private thought;
      /** Its π legs. */
      legs: Leg[];
      eat(food: Food): void;
    }
    export declare function frog(): Frog<string>;
    export declare function frog<Food>(food: Food): Frog<Food>;
    export {};`,
  'packages/zoo/dist/index.d.ts': `
    export { Frog as Animal } from 'pond';
    export declare const star: import("pond").Frog<number>;`,
  'packages/zoo/dist/jsx.d.ts': `
    import type { Mood } from 'pond';
    declare module 'react' { interface Attributes { mood: Mood } }`,
};

test('the API reference shows all that a user can see, and nothing else', async () => {
  const root = emptyFolder();
  writeFiles(root, FILES);
  const library = new Library(
    ['pond', 'zoo', 'zoo/jsx'].map((specifier) => {
      const [folder, file = 'index'] = specifier.split('/');
      return { folder, specifier, declarations: `${root}/packages/${folder}/dist/${file}.d.ts` };
    }),
  );
  const pages = await apiReference(library, root).finally(() => rmSync(root, { recursive: true }));

  const pond = pages.get('api/pond.md');
  expect(pond).toContain(
    'It hops.\n\n```ts\nclass Frog<Food> {\n  /** Its π legs. */\n  legs: Leg[];',
  );
  expect(pond).toContain('function frog(): Frog<string>;\nfunction frog<Food>(food: Food)');
  expect(pond).toContain("type Mood = 'calm' | 'cross';");
  expect(pond).toContain("type Call = 'croak' | 'long-croak';");
  expect(pond).toMatch(/## Without an export[^]*In metres\.[^]*type Metres = number;/);
  expect(pond).not.toMatch(/private|secret|never mentioned|MOODS/);

  const zoo = pages.get('api/zoo.md');
  expect(zoo).toContain('const star: Frog<number>;\n```\n\nSee [`Frog`](pond.md#frog-1).');
  expect(zoo).toMatch(/declare module 'react'[^]*\[`Mood`\]\(pond\.md#mood\)/);

  const index = pages.get('api.md');
  expect(index).toContain('[`frog`](api/pond.md#frog)');
  expect(index).toContain('[`Animal`](api/pond.md#frog-1)');
  expect(index).toContain('`expect` (from `elsewhere`)');
});
