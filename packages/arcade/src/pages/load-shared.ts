import { serverAddress } from '../server-address.js';
import type { SharedParts } from './shared/index.js';

/** Fetches the code for shared scores if the page names a server. The pages work without it. */
export async function loadShared(): Promise<SharedParts | undefined> {
  const address = serverAddress();
  if (!address) return undefined;
  try {
    return (await import('./shared/index.js')).sharedParts(address);
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}
