import type { Note } from './notation.js';

/** Effects and music each have their own volume. */
export type Channel = 'effects' | 'music';

/** A note that is scheduled or sounding. */
export interface Sound {
  readonly endTime: number;
  /** Fades it out at once, or drops it if it has not begun. */
  stop(): void;
}

const CHANNEL_GAIN = { effects: 0.32, music: 0.061 };
/** How much of a note's loudness is left just before it ends. */
const DECAY_TO = { effects: 0.06, music: 0.3 };
/** Evens out the waves, as the rich ones sound louder. */
const WAVE_GAIN = { sine: 1, triangle: 1, square: 0.5, sawtooth: 0.65, noise: 1.8 };
const ATTACK_SECONDS = 0.005;
const RELEASE_SECONDS = 0.015;
/** The time constant of a change in volume; after six of them it is complete. */
const FADE_SECONDS = 0.008;
/** Square and sawtooth lose the harmonics above this one, which sound harsh. */
const LAST_HARMONIC = 8;

/** Turns notes into audio nodes, and mixes them through a compressor so that they never clip. */
export class Synthesiser {
  readonly context: AudioContext;
  readonly #channels: Record<Channel, GainNode>;
  readonly #compressor: DynamicsCompressorNode;
  readonly #noise: AudioBuffer;
  readonly #releases = new Set<() => void>();

  constructor(context: AudioContext) {
    this.context = context;
    this.#compressor = context.createDynamicsCompressor();
    // Low enough that a pile of full tones, which overshoots, still stays under full scale.
    this.#compressor.threshold.value = -18;
    this.#compressor.knee.value = 6;
    this.#compressor.ratio.value = 20;
    this.#compressor.attack.value = 0.001;
    this.#compressor.release.value = 0.08;
    this.#compressor.connect(context.destination);
    this.#channels = { effects: this.#gain(0), music: this.#gain(0) };
    for (const channel of Object.values(this.#channels)) channel.connect(this.#compressor);

    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }

  setVolume(channel: Channel, volume: number): void {
    const level = volume * CHANNEL_GAIN[channel];
    this.#channels[channel].gain.setTargetAtTime(level, this.context.currentTime, FADE_SECONDS);
  }

  /** Schedules a note to begin its delay after `time`, on the audio clock. */
  play(note: Note, channel: Channel, time: number): Sound {
    const { context } = this;
    const startTime = time + note.delaySeconds;
    const endTime = startTime + Math.max(note.seconds, 2 * ATTACK_SECONDS + RELEASE_SECONDS);
    const { source, filter } = this.#voice(note, startTime, endTime);

    const envelope = this.#gain(0);
    envelope.gain.setValueAtTime(0, startTime);
    envelope.gain.linearRampToValueAtTime(1, startTime + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(DECAY_TO[channel], endTime - RELEASE_SECONDS);
    envelope.gain.linearRampToValueAtTime(0, endTime);
    // Stopping fades a node of its own, because cancelling a ramp half way would click.
    const fader = this.#gain(note.volume * WAVE_GAIN[note.wave]);
    (filter ? source.connect(filter) : source).connect(envelope).connect(fader);
    fader.connect(this.#channels[channel]);

    const release = (): void => {
      this.#releases.delete(release);
      source.onended = null;
      for (const node of [source, filter, envelope, fader]) node?.disconnect();
    };
    this.#releases.add(release);
    source.onended = release;
    source.stop(endTime);

    return {
      endTime,
      stop: () => {
        if (!this.#releases.has(release)) return;
        const now = context.currentTime;
        fader.gain.setTargetAtTime(0, now, FADE_SECONDS);
        source.stop(Math.min(now + 6 * FADE_SECONDS, endTime));
        if (now <= startTime || context.state !== 'running') release();
      },
    };
  }

  /** Disconnects every node and closes the context. */
  dispose(): void {
    for (const release of this.#releases) release();
    for (const node of [...Object.values(this.#channels), this.#compressor]) node.disconnect();
    this.context.close().catch(() => undefined);
  }

  #voice(
    note: Note,
    startTime: number,
    endTime: number,
  ): { source: AudioScheduledSourceNode; filter?: BiquadFilterNode } {
    const { context } = this;
    const glide = (frequency: AudioParam, multiple: number): void => {
      const limit = (hertz: number): number => Math.min(hertz * multiple, context.sampleRate * 0.4);
      frequency.setValueAtTime(limit(note.fromHertz), startTime);
      // During a ramp, even a flat one, a filter works out its coefficients for every sample.
      if (note.toHertz === note.fromHertz) return;
      frequency.exponentialRampToValueAtTime(limit(note.toHertz), endTime);
    };
    const filterOf = (type: BiquadFilterType, multiple: number): BiquadFilterNode => {
      const filter = context.createBiquadFilter();
      filter.type = type;
      glide(filter.frequency, multiple);
      return filter;
    };

    if (note.wave === 'noise') {
      const source = context.createBufferSource();
      source.buffer = this.#noise;
      source.loop = true;
      // From anywhere in its second: hisses that began alike would add up peak on peak.
      source.start(startTime, Math.random());
      return { source, filter: filterOf('bandpass', 1) };
    }
    const source = context.createOscillator();
    source.type = note.wave;
    glide(source.frequency, 1);
    source.start(startTime);
    const harsh = note.wave === 'square' || note.wave === 'sawtooth';
    return harsh ? { source, filter: filterOf('lowpass', LAST_HARMONIC) } : { source };
  }

  #gain(value: number): GainNode {
    const node = this.context.createGain();
    node.gain.value = value;
    return node;
  }
}
