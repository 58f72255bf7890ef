import type { ReactiveControllerHost } from 'lit';

/** Calls `connect` whenever the host joins a page, with a signal that aborts when it leaves. */
export function whileConnected(
  host: ReactiveControllerHost,
  connect: (signal: AbortSignal) => void,
): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected: () => connect((connection = new AbortController()).signal),
    hostDisconnected: () => connection?.abort(),
  });
}
