import type { Clip, Effect, Tune } from './effect.js';
import { Looper } from './looper.js';
import { inRange, readClip, readTone, readTune } from './notation.js';
import type { Sample } from './sample.js';
import { Sequencer } from './sequencer.js';
import { Synthesiser, type Sound } from './synthesiser.js';

/** Plays effects and one tune. A bad note or number throws a `RangeError` that names it. */
export interface Speaker {
  /** Stops the music, and drops effects. */
  muted: boolean;
  /** From 0 to 1. The default is 1. */
  effectsVolume: number;
  /** From 0 to 1. The default is 1, at which music sits well under effects. */
  musicVolume: number;
  /** True while the browser holds back audio that `unlock` has asked for, as it may after a gamepad's press. */
  readonly blocked: boolean;
  /** Call it on every user gesture: it starts or resumes audio, and does nothing without any. */
  unlock(): void;
  /** Plays an effect now. While locked or muted it is dropped. Old effects give way to new ones. */
  play(effect: Effect): void;
  /** Fades out every effect that is sounding, and drops those that are still to begin. */
  stopEffects(): void;
  /**
   * Loops a tune or a clip; passing the same tune, or a clip of the same sample, again costs nothing.
   * `undefined` stops the music, which carries on where it was if it is the next to be set.
   */
  setTune(tune: Tune | Clip | undefined): void;
  /** Releases every node and timer, and the context. A later `unlock` starts afresh. */
  dispose(): void;
}

/** Makes a speaker. It touches no audio API until `unlock` is called. */
export function createSpeaker(listeners: { onBlockedChange?: () => void } = {}): Speaker {
  return new WebAudioSpeaker(listeners.onBlockedChange);
}

const MAX_EFFECT_TONES = 24;
/** The audio thread runs ahead of `currentTime`, and an attack in its past would click. */
const LEAD_SECONDS = 0.01;
/** How long audio may take to start after a gesture before that gesture's effects are stale. */
const WAKING_MS = 400;

class WebAudioSpeaker implements Speaker {
  #synthesiser: Synthesiser | undefined;
  #wakingTimer: ReturnType<typeof setTimeout> | undefined;
  /** The sounds of each effect, oldest first. */
  #effects: Sound[][] = [];
  #music: { piece: Tune | Sample; player: Sequencer | Looper } | undefined;
  #musicWanted = false;
  #muted = false;
  #effectsVolume = 1;
  #musicVolume = 1;
  #blocked = false;
  readonly #onBlockedChange: (() => void) | undefined;

  constructor(onBlockedChange: (() => void) | undefined) {
    this.#onBlockedChange = onBlockedChange;
  }

  get blocked(): boolean {
    return this.#blocked;
  }

  get muted(): boolean {
    return this.#muted;
  }
  set muted(muted: boolean) {
    if (muted === this.#muted) return;
    this.#muted = muted;
    if (muted) this.stopEffects();
    this.#updateMusic();
  }

  get effectsVolume(): number {
    return this.#effectsVolume;
  }
  set effectsVolume(volume: number) {
    this.#effectsVolume = inRange('effectsVolume', volume, 0, 1);
    this.#synthesiser?.setVolume('effects', volume);
  }

  get musicVolume(): number {
    return this.#musicVolume;
  }
  set musicVolume(volume: number) {
    this.#musicVolume = inRange('musicVolume', volume, 0, 1);
    this.#synthesiser?.setVolume('music', volume);
  }

  unlock(): void {
    const context = (this.#synthesiser ??= this.#openAudio())?.context;
    if (!context) return;
    this.#updateMusic();
    if (context.state === 'running') return;
    // Not awaited: a blocked `resume` stays pending.
    context.resume().catch(() => undefined);
    this.#wakingTimer ??= setTimeout(() => {
      this.#wakingTimer = undefined;
      if (context.state !== 'running') this.stopEffects();
      this.#setBlocked(context.state !== 'running');
    }, WAKING_MS);
  }

  play(effect: Effect): void {
    const notes = effect.map((part) => ('sample' in part ? readClip(part) : readTone(part)));
    const synthesiser = this.#synthesiser;
    if (!synthesiser || this.#muted || notes.length === 0) return;
    const { state, currentTime } = synthesiser.context;
    if (state !== 'running' && this.#wakingTimer === undefined) return;

    this.#effects = this.#effects
      .map((sounds) => sounds.filter((sound) => sound.endTime > currentTime))
      .filter((sounds) => sounds.length > 0);
    const room = Math.max(0, MAX_EFFECT_TONES - notes.length);
    while (this.#effects.flat().length > room) {
      for (const sound of this.#effects.shift() ?? []) sound.stop();
    }
    const time = currentTime + LEAD_SECONDS;
    this.#effects.push(notes.map((note) => synthesiser.play(note, 'effects', time)));
  }

  setTune(tune: Tune | Clip | undefined): void {
    const piece = tune && 'sample' in tune ? tune.sample : tune;
    if (piece === (this.#musicWanted ? this.#music?.piece : undefined)) return;
    if (tune && piece && piece !== this.#music?.piece) {
      const player = 'sample' in tune ? new Looper(readClip(tune)) : new Sequencer(readTune(tune));
      this.#music?.player.stop();
      this.#music = { piece, player };
    }
    this.#musicWanted = tune !== undefined;
    this.#updateMusic();
  }

  dispose(): void {
    clearTimeout(this.#wakingTimer);
    this.stopEffects();
    this.setTune(undefined);
    if (this.#synthesiser) this.#synthesiser.context.onstatechange = null;
    this.#synthesiser?.dispose();
    this.#synthesiser = this.#music = this.#wakingTimer = undefined;
    this.#setBlocked(false);
  }

  #setBlocked(blocked: boolean): void {
    if (blocked === this.#blocked) return;
    this.#blocked = blocked;
    this.#onBlockedChange?.();
  }

  #openAudio(): Synthesiser | undefined {
    let context: AudioContext;
    try {
      context = new AudioContext();
    } catch {
      return undefined; // Without audio the game plays in silence.
    }
    context.onstatechange = () => {
      if (context.state === 'running') this.#setBlocked(false);
      else this.stopEffects();
      this.#updateMusic();
    };
    const synthesiser = new Synthesiser(context);
    synthesiser.setVolume('effects', this.#effectsVolume);
    synthesiser.setVolume('music', this.#musicVolume);
    return synthesiser;
  }

  stopEffects(): void {
    for (const sound of this.#effects.splice(0).flat()) sound.stop();
  }

  #updateMusic(): void {
    const synthesiser = this.#synthesiser;
    if (this.#musicWanted && !this.#muted && synthesiser?.context.state === 'running') {
      this.#music?.player.start(synthesiser);
    } else {
      this.#music?.player.stop();
    }
  }
}
