import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { afterFile } from './server.fixture.js';

/** Stands between a server and its PostgreSQL, and can break the line. */
export async function startRelay(location: string) {
  const url = new URL(location);
  const [host, port] = [url.hostname, Number(url.port || 5432)];
  const sockets = new Set<Socket>();
  let isCut = false;
  let cutsAtCommit = false;
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };

  const relay = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(port, host);
    let committing = false;
    near.on('data', (data) => {
      committing = cutsAtCommit && data.includes('commit');
      far.write(data);
    });
    far.on('data', (data) => (committing ? cut() : near.write(data)));
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', () => {}).on('close', () => [near, far].map((each) => each.destroy()));
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  afterFile(() => relay.close());
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;

  return {
    location: url.href,
    cut,
    /** The next commit is carried out, and its answer is lost. */
    cutAtCommit: () => void (cutsAtCommit = true),
    mend: () => void (isCut = cutsAtCommit = false),
  };
}
