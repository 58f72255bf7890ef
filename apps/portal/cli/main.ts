#!/usr/bin/env node
import manifest from '../../../package.json' with { type: 'json' };
import { readArguments } from './arguments.js';
import { HELP, UsageError } from './usage.js';

async function main(): Promise<void> {
  const invocation = readArguments(process.argv.slice(2), process.env);
  // The server's code is loaded only where it is needed, so that help and mistakes are answered at once.
  switch (invocation.command) {
    case 'help':
      return console.log(HELP);
    case 'version':
      return console.log(manifest.version);
    case 'serve':
    case 'screen':
      return (await import('./arcade.js')).openArcade(invocation);
    default:
      return (await import('./operate.js')).operate(invocation);
  }
}

try {
  await main();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
