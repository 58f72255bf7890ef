import type { BaseCue } from '@lilypad-arcade/engine';
import type { RunManager } from '@lilypad-arcade/runs';
import { createSpeaker, type Effect } from '@lilypad-arcade/sound';
import type { Settings } from '@lilypad-arcade/storage';
import { html, nothing, type LitElement } from 'lit';
import { allLoaded } from '../assets/asset.js';
import type { Game, Soundtrack } from '../game.js';
import { whileConnected } from '../host/connection.js';
import type { Device } from '../input/controls.js';
import { msg } from '../localize.js';
import type { Pacing } from '../rendering/loop.js';

/** The events that browsers accept as the gesture that allows sound. */
const UNLOCKING_EVENTS = ['keydown', 'mousedown', 'touchend'];

interface AudioSetup {
  game: Game;
  runs: RunManager;
  settings: { readonly values: Settings };
  controls: { readonly device: Device };
  pacing: Readonly<Pacing>;
}

export interface Audio {
  unlock: () => void;
  answer: (cues: readonly BaseCue[]) => void;
  play: (effect: Effect | undefined) => void;
  /** Says that the browser is blocking sound, and what would allow it. */
  notice: () => unknown;
}

/** A copy of an effect that came sooner would only be louder, cost time and crowd out the rest. */
const MIN_REPEAT_TICKS = 4;

/** Answers cues with effects, and play with music. */
export function createAudio(host: LitElement, setup: AudioSetup): Audio {
  const { game, runs, settings, controls, pacing } = setup;
  const speaker = createSpeaker({ onBlockedChange: () => host.requestUpdate() });
  let soundtrack: Soundtrack | undefined;
  let tick = 0;
  const startTicks = new WeakMap<Effect, number>();
  const audio: Audio = {
    unlock: () => game.sound && speaker.unlock(),
    answer(cues) {
      tick++;
      for (const cue of cues) {
        const effect = soundtrack?.effect(cue);
        if (!effect || tick - (startTicks.get(effect) ?? -Infinity) < MIN_REPEAT_TICKS) continue;
        startTicks.set(effect, tick);
        audio.play(effect);
      }
    },
    play: (effect) => effect && speaker.play(effect),
    // Any other device has made the gesture that the notice would ask for.
    notice: () =>
      speaker.blocked && !settings.values.muted && controls.device === 'gamepad'
        ? html`<p class="marks" role="status">
            ${msg('No sound until you press a key, click or tap')}
          </p>`
        : nothing,
  };

  function setVolumes(): void {
    const { muted, musicVolume, effectsVolume } = settings.values;
    Object.assign(speaker, {
      muted,
      musicVolume: musicVolume / 100,
      effectsVolume: effectsVolume / 100,
    });
  }

  function setMusic(): void {
    // Its first notes are dear, so they wait for the first tick, after Play has been answered.
    const timePasses =
      runs.phase === 'playing' &&
      runs.run?.tick !== 0 &&
      pacing.pacer?.rate !== 0 &&
      allLoaded(game.assets);
    speaker.setTune(timePasses ? soundtrack?.tune?.(runs.run?.state) : undefined);
  }

  // The gesture that began play may have come before the speaker, or outside the cabinet. A start by
  // script alone has had none, and the browser would refuse.
  function unlockForPlay(): void {
    if (runs.phase === 'playing' && navigator.userActivation.hasBeenActive) audio.unlock();
  }

  runs.subscribe((event) => {
    if (event.type === 'tick') audio.answer(event.cues);
    else if (event.type === 'start' || event.type === 'resume') unlockForPlay();
    // A sample may be long.
    else if (event.type === 'pause' || event.type === 'prepare') speaker.stopEffects();
    setMusic();
  });
  host.addController({
    hostUpdated() {
      setVolumes();
      runs.guard(setMusic);
    },
  });
  whileConnected(host, (signal) => {
    for (const type of UNLOCKING_EVENTS) {
      host.addEventListener(type, audio.unlock, { signal, capture: true });
    }
    signal.addEventListener('abort', () => speaker.dispose());
    // A game whose sound does not arrive plays on in silence.
    Promise.resolve(typeof game.sound === 'function' ? game.sound() : game.sound).then(
      (loaded) => (soundtrack = loaded),
      console.warn,
    );
    setVolumes();
    unlockForPlay();
  });
  return audio;
}
