#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { linkFor } from '@lilypad-arcade/arkanoid/questions';
import manifest from '../../../package.json' with { type: 'json' };
import { askForScreen } from './screen.js';
import { serve } from './serve.js';
import { createSite } from './site.js';
import { HELP, readArguments, UsageError } from './usage.js';

const SITE = fileURLToPath(new URL('../dist', import.meta.url));

async function main(): Promise<void> {
  const { host, port, help, version, screen } = readArguments(process.argv.slice(2));
  if (help) return console.log(HELP);
  if (version) return console.log(manifest.version);
  // Listening comes first, so that nobody answers every question only to find the port taken.
  const { address, stop } = await serve(createSite(SITE), host, port);
  try {
    if (screen) console.log(`Your screen is at ${address}${linkFor(await askForScreen())}`);
    else console.log(`Lilypad Arcade is open at ${address}`);
  } catch (error) {
    stop();
    throw error;
  }
  console.log('Press Ctrl+C to close it.');
}

try {
  await main();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
