/** A file that a game needs before it can be drawn or played: an image, a sprite sheet or a sample. */
export interface Asset {
  readonly url: string;
  /** Whether it can be drawn or played now. */
  readonly loaded: boolean;
  /** Fetches the file, unless it has it. After a failure, the next call tries again. */
  load(): Promise<void>;
}

/** Whether each of a game's assets, if it has any, can be drawn or played now. */
export function allLoaded(assets: readonly Asset[] = []): boolean {
  return assets.every(({ loaded }) => loaded);
}
