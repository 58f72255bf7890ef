import { STORE_NAMES, type StoreName } from './migrations.js';

/** Is told which store another connection has written to. */
export type ChangeListener = (store: StoreName) => void;

/** A store that was written to, or that everything was erased. */
export type Change = StoreName | 'erased';

/** One connection's line to the others of the same database. */
export interface Changes {
  announce(changes: readonly string[]): void;
  listen(listener: (change: Change) => void): void;
  stopListening(): void;
}

const CHANGES: readonly string[] = ['erased', ...STORE_NAMES];

/** Holds a channel open only while something listens. */
export function openChanges(databaseName: string): Changes {
  const name = `${databaseName}:changes`;
  let listening: (BroadcastChannel & { unref?: () => void }) | undefined;
  return {
    announce(changes) {
      // A channel does not hear itself. A write that ends after `close` is announced too.
      const channel = listening ?? new BroadcastChannel(name);
      for (const change of changes) channel.postMessage(change);
      if (channel !== listening) channel.close();
    },
    listen(listener) {
      listening ??= new BroadcastChannel(name);
      listening.addEventListener('message', ({ data }: MessageEvent<Change>) => {
        if (CHANGES.includes(data)) listener(data);
      });
      // In Node, an open channel would keep the process alive.
      listening.unref?.();
    },
    stopListening() {
      listening?.close();
      listening = undefined;
    },
  };
}
