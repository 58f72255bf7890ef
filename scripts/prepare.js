import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

// npm runs this before it packs the arcade or installs it from git, and cannot install the
// workspace itself. pnpm runs it after every install, where a build would only be in the way.
const { npm_config_user_agent: agent = '', npm_command: command } = process.env;
if (!agent.startsWith('pnpm/') || command === 'pack') {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // npm's settings for the outer install, such as --global, must not reach the inner one. Standard
  // output is left to npm, which prints the tarball's name there.
  const env = {
    ...process.env,
    CI: 'true',
    npm_config_global: 'false',
    npm_config_dry_run: 'false',
  };
  const pnpm = (args) => execSync(`npx --yes ${packageManager} ${args}`, { env, stdio: [0, 2, 2] });
  pnpm('install --frozen-lockfile --ignore-scripts');
  pnpm('build --filter=@lilypad-arcade/portal --output-logs=errors-only');
}
