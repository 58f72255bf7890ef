import { rmSync, symlinkSync } from 'node:fs';
import { emptyFolder, run } from './shell.js';
import { ROOT, serveFolders } from './site.js';
import { test as base } from './test.js';

interface Project {
  folder: string;
  /** Where the folder is served, with no CORS headers. */
  url: string;
  /** Runs one of the workspace's tools in the folder. */
  run(tool: string, ...args: string[]): string;
}

/** Gives a test an empty project that can import the built packages. */
export const test = base.extend<{ project: Project }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  project: async ({}, use) => {
    const folder = emptyFolder();
    symlinkSync(`${ROOT}e2e/node_modules`, `${folder}/node_modules`);
    const site = await serveFolders(folder);
    await use({
      folder,
      url: site.url,
      run: (tool, ...args) => run(folder, `${ROOT}node_modules/.bin/${tool}`, ...args),
    });
    site.close();
    rmSync(folder, { recursive: true });
  },
});
