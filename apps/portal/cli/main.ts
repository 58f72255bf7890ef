#!/usr/bin/env node
import manifest from '../../../package.json' with { type: 'json' };
import { serve } from './serve.js';
import { HELP, readArguments, UsageError } from './usage.js';

async function main(): Promise<void> {
  const { host, port, help, version } = readArguments(process.argv.slice(2));
  if (help) return console.log(HELP);
  if (version) return console.log(manifest.version);
  console.log(`Lilypad Arcade is open at ${await serve(host, port)}\nPress Ctrl+C to close it.`);
}

try {
  await main();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
