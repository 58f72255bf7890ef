import { STORE_NAMES, type StoreName } from './migrations.js';

/** Is told which store another connection has written to. */
export type ChangeListener = (store: StoreName) => void;

/** One connection's line to the others of the same database. */
export interface Changes {
  announce(stores: readonly StoreName[]): void;
  listen(listener: ChangeListener): void;
  stopListening(): void;
}

/** Holds a channel open only while something listens. */
export function openChanges(databaseName: string): Changes {
  const name = `${databaseName}:changes`;
  let listening: (BroadcastChannel & { unref?: () => void }) | undefined;
  return {
    announce(stores) {
      // A channel does not hear itself. A write that ends after `close` is announced too.
      const channel = listening ?? new BroadcastChannel(name);
      for (const store of stores) channel.postMessage(store);
      if (channel !== listening) channel.close();
    },
    listen(listener) {
      listening ??= new BroadcastChannel(name);
      listening.addEventListener('message', ({ data }: MessageEvent<StoreName>) => {
        if (STORE_NAMES.includes(data)) listener(data);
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
