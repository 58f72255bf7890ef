import type { RunManager } from '@lilypad-arcade/runs';
import { allLoaded, type Asset } from '../assets/asset.js';

/** An asset that is missing or damaged. */
export class AssetError extends Error {
  /** The last part of its address, which is what a player can report. */
  readonly file: string;

  constructor({ url }: Asset, cause: unknown) {
    super(`${url} did not load.`, { cause });
    this.file = url.replace(/[?#;,].*|^(?!data:)[^?#]*\//g, '');
  }
}

/**
 * Makes the function that says whether every asset is there, and otherwise asks for those that are
 * not. `onProgress` follows each arrival. A missing one stops the game.
 */
export function createAssetLoader(
  assets: readonly Asset[],
  runs: RunManager,
  onProgress: () => void,
): () => boolean {
  const asked = new Set<Asset>();
  function ask(asset: Asset): void {
    if (asset.loaded || asked.has(asset) || runs.error) return;
    asked.add(asset);
    asset.load().then(onProgress, (cause: unknown) => {
      asked.delete(asset);
      console.warn(cause);
      runs.fail({ code: 'not-loaded', cause: new AssetError(asset, cause) });
    });
  }
  return () => {
    assets.forEach(ask);
    return allLoaded(assets);
  };
}
