/** How long the requests in flight have to finish. */
export const GRACE_MS = 5000;
/** How long the whole stop may take. Docker waits 10 seconds before it kills. */
const DEADLINE_MS = 8000;

/** Runs `stop` on SIGTERM or SIGINT, and ends the process if that takes too long. */
export function stopOnSignal(stop: () => Promise<void>): void {
  let stopping = false;
  const begin = (): void => {
    // One Ctrl+C can arrive twice: from the terminal, and passed on by npm.
    if (stopping) return;
    stopping = true;
    setTimeout(() => {
      console.error('The arcade did not close in time. Every acknowledged entry is stored.');
      // `process.exit` would wait for a thread that is blocked inside SQLite.
      process.kill(process.pid, 'SIGKILL');
    }, DEADLINE_MS).unref();
    void stop();
  };
  process.on('SIGTERM', begin).on('SIGINT', begin);
}
