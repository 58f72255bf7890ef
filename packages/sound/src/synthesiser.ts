import type { Note, Take } from './notation.js';

/** Effects and music each have their own volume. */
export type Channel = 'effects' | 'music';

/** A note or a sample that is scheduled or sounding. */
export interface Sound {
  readonly endTime: number;
  /** Fades it out at once, or drops it if it has not begun. */
  stop(): void;
}

/** A source, and the nodes that it passes through. */
type Chain = [AudioScheduledSourceNode, ...AudioNode[]];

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

/** Turns notes and samples into audio nodes, and mixes them through a compressor so that they never clip. */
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

  /** Schedules a note or a sample to begin its delay after `time`, on the audio clock. */
  play(part: Note | Take, channel: Channel, time: number): Sound {
    const startTime = time + part.delaySeconds;
    if (!('buffer' in part)) return this.#playNote(part, channel, startTime);
    const source = this.#sourceOf(part);
    source.start(startTime);
    const endTime = startTime + part.buffer.duration / part.rate;
    return this.#mix([source], part.volume, channel, startTime, endTime);
  }

  /** Loops a sample as music, from now and from so far into it, until it is stopped. */
  loop(take: Take, offsetSeconds: number): Sound {
    const source = this.#sourceOf(take);
    const now = this.context.currentTime;
    source.loop = true;
    source.start(now, offsetSeconds);
    // A start in the middle of a wave would click.
    const envelope = this.#gain(0);
    envelope.gain.setTargetAtTime(1, now, FADE_SECONDS);
    return this.#mix([source, envelope], take.volume, 'music', now, Infinity);
  }

  /** Disconnects every node and closes the context. */
  dispose(): void {
    for (const release of this.#releases) release();
    for (const node of [...Object.values(this.#channels), this.#compressor]) node.disconnect();
    this.context.close().catch(() => undefined);
  }

  #playNote(note: Note, channel: Channel, startTime: number): Sound {
    const endTime = startTime + Math.max(note.seconds, 2 * ATTACK_SECONDS + RELEASE_SECONDS);
    const voice = this.#voice(note, startTime, endTime);
    voice[0].stop(endTime);
    const envelope = this.#gain(0);
    envelope.gain.setValueAtTime(0, startTime);
    envelope.gain.linearRampToValueAtTime(1, startTime + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(DECAY_TO[channel], endTime - RELEASE_SECONDS);
    envelope.gain.linearRampToValueAtTime(0, endTime);
    const volume = note.volume * WAVE_GAIN[note.wave];
    return this.#mix([...voice, envelope], volume, channel, startTime, endTime);
  }

  /** Connects a chain to a channel, and releases it when it has ended. */
  #mix(chain: Chain, volume: number, channel: Channel, startTime: number, endTime: number): Sound {
    const { context } = this;
    const [source] = chain;
    // Stopping fades a node of its own, because cancelling a ramp half way would click.
    const fader = this.#gain(volume);
    const nodes: AudioNode[] = [...chain, fader];
    nodes.reduce((from, to) => from.connect(to)).connect(this.#channels[channel]);

    const release = (): void => {
      this.#releases.delete(release);
      source.onended = null;
      for (const node of nodes) node.disconnect();
    };
    this.#releases.add(release);
    source.onended = release;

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

  #sourceOf({ buffer, rate }: Take): AudioBufferSourceNode {
    const source = this.context.createBufferSource();
    source.buffer = buffer;
    source.playbackRate.value = rate;
    return source;
  }

  #voice(note: Note, startTime: number, endTime: number): Chain {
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
      return [source, filterOf('bandpass', 1)];
    }
    const source = context.createOscillator();
    source.type = note.wave;
    glide(source.frequency, 1);
    source.start(startTime);
    const harsh = note.wave === 'square' || note.wave === 'sawtooth';
    return harsh ? [source, filterOf('lowpass', LAST_HARMONIC)] : [source];
  }

  #gain(value: number): GainNode {
    const node = this.context.createGain();
    node.gain.value = value;
    return node;
  }
}
