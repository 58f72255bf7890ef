import { createScoreClient, SharedScores } from '@lilypad-arcade/runs';
import { openStorage, withStorage } from '@lilypad-arcade/storage';

const BY_ADDRESS = new Map<string, SharedScores>();

/**
 * This browser's dealings with a score server, which the page and its cabinets share. For as long as
 * the page lasts, it posts what waits in the outbox and follows the answer that other tabs give.
 */
export function browserSharedScores(address: string): SharedScores {
  const client = createScoreClient(address);
  const known = BY_ADDRESS.get(client.address);
  if (known) return known;
  const shared = new SharedScores({ client, withStorage });
  BY_ADDRESS.set(client.address, shared);

  function catchUp(): void {
    void shared.checkServer();
    void shared.readConsent();
    void shared.send();
  }
  addEventListener('online', catchUp);
  document.addEventListener('visibilitychange', () => document.hidden || catchUp());
  openStorage().then(
    (storage) => {
      storage.onChange((store) => store === 'servers' && void shared.readConsent());
      shared.join(new BroadcastChannel(`posted:${client.address}`));
    },
    // Without storage nobody is asked and nothing is sent. Saving reports the failure.
    () => {},
  );
  catchUp();
  return shared;
}
