/** An audio file. */
export interface Sample {
  readonly url: string;
  /** The decoded sound, once it has loaded. */
  readonly buffer: AudioBuffer | undefined;
  /** Whether it can be played now. */
  readonly loaded: boolean;
  /** Fetches and decodes the file. It needs no gesture. After a failure, the next call tries again. */
  load(): Promise<void>;
}

/** What most devices play at. Any other resamples as it plays. */
const SAMPLE_RATE = 48_000;

/** Names an audio file, and fetches nothing until `load`. Every browser decodes MP3 and WAV. */
export function sample(url: string | URL): Sample {
  let buffer: AudioBuffer | undefined;
  let loading: Promise<void> | undefined;

  async function decode(): Promise<void> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${String(url)} gave the status ${response.status}.`);
    const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
    buffer = await decoder.decodeAudioData(await response.arrayBuffer());
  }

  return {
    url: String(url),
    get buffer() {
      return buffer;
    },
    get loaded() {
      return buffer !== undefined;
    },
    async load() {
      if (!buffer) await (loading ??= decode().finally(() => (loading = undefined)));
    },
  };
}
