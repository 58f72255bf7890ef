import { readKeyboardLayout } from '@lilypad-arcade/input';
import type { GatedRunManager } from '@lilypad-arcade/runs';
import { withStorage, type MissedRun } from '@lilypad-arcade/storage';
import { nothing } from 'lit';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { whileConnected } from '../host/connection.js';
import type { LinkReader } from '../host/link.js';
import { keepPlayInView } from '../host/out-of-view.js';
import { usesBrowserStorage, type CabinetHost } from '../host/properties.js';
import { keepScreenAwake } from '../host/wake-lock.js';
import type { Controls } from '../input/controls.js';
import { takeGamepads } from '../input/gamepad.js';
import type { InputLock } from '../input/input-lock.js';
import type { Intent } from '../input/intents.js';
import { clickWithAnyFinger } from '../input/multi-touch.js';
import { thumbArea } from '../input/thumb-area.js';
import { touchPad } from '../input/touch-pad.js';
import { createVibration } from '../input/vibration.js';
import type { Countdown } from '../rendering/countdown.js';
import type { Pacing } from '../rendering/loop.js';
import type { Renderer } from '../rendering/renderer.js';
import type { SettingsController } from '../settings/controller.js';
import { settingsDialog } from '../settings/dialog.js';
import { marqueeStyles } from '../ui/marquee-styles.js';
import { assetProgress } from './asset-progress.js';
import { createAudio } from './audio.js';
import { backupPanel } from './backup/panel.js';
import { challenges } from './challenges.js';
import { daily } from './daily.js';
import { debugMode } from './debug/index.js';
import { racing } from './ghost/index.js';
import { marks } from './marks.js';
import { narration } from './narration.js';
import { refuseOptionsAttribute } from './options-attribute.js';
import { practice } from './practice.js';
import { Replay } from './replay/index.js';
import { resumeCount } from './resume-count.js';
import { rewinding } from './rewind.js';
import { createSaving } from './saving.js';
import { scores } from './scores/index.js';
import { sharedScores } from './shared/index.js';
import { sharing } from './sharing.js';
import { featureStyles } from './styles.js';
import { versusMode } from './versus/index.js';

/** The parts of a cabinet that its features are made from. */
export interface FeatureSetup {
  game: Game;
  runs: GatedRunManager;
  /** The runs that were played before the features were there, by id. */
  missed: ReadonlyMap<string, MissedRun>;
  link: Readonly<Pick<LinkReader, 'damaged' | 'rival' | 'races'>>;
  settings: SettingsController;
  controls: Controls;
  lock: InputLock;
  countdown: Countdown;
  renderer: Renderer;
  pacing: Pacing;
  send: (intent: Intent) => void;
}

/** Makes every feature, and gives each the few things that it needs. They show in this order. */
export function createFeatures(host: CabinetHost, setup: FeatureSetup): Feature[] {
  const { game, runs, missed, link, settings, controls, lock, countdown, renderer, send } = setup;
  const audio = createAudio(host, { game, runs, settings, controls, pacing: setup.pacing });
  const vibrate = createVibration({ runs, settings, controls });
  const shared = sharedScores(host, { runs, settings });
  const saving = createSaving(host, { runs, missed, link, settings, onEntered: shared.enter });
  const { persistence } = saving;
  const race = racing(host, { game, runs, link, settings, renderer, persistence });
  const replay = new Replay(host, {
    runs,
    renderer,
    settings,
    onCues: audio.answer,
    race: race.open,
  });
  const rewind = rewinding(host, { runs, controls, renderer });
  const debug = debugMode(host, { game, runs, controls, renderer, pacing: setup.pacing });
  const versus = versusMode(host, {
    game,
    runs,
    settings,
    controls,
    renderer,
    vibrate,
    play: audio.play,
  });

  takeGamepads(host, {
    runs,
    settings,
    controls,
    lock,
    send,
    onPress: audio.unlock,
    claim: versus.claim,
  });
  whileConnected(host, (signal) => clickWithAnyFinger(host, signal));
  keepScreenAwake(host, () => runs.phase === 'playing' || replay.running);
  keepPlayInView(host, runs);
  refuseOptionsAttribute(host, runs);
  void readKeyboardLayout().then((layout) => {
    controls.layout = layout;
    host.requestUpdate();
  });

  return [
    assetProgress(game, runs),
    versus,
    narration(host, { game, runs }),
    saving,
    challenges({ game, runs, link, persistence, race }),
    race,
    daily(host, { game, runs, persistence }),
    practice({ game, runs, persistence }),
    replay,
    sharing(host, { runs, settings }),
    scores(host, {
      runs,
      settings,
      controls,
      lock,
      persistence,
      send,
      play: audio.play,
      onNamed: shared.rename,
    }),
    shared,
    thumbArea({ game, runs, settings, controls }),
    rewind,
    marks(runs, () => [race.gap(), rewind.button(), audio.notice(), debug.notice()]),
    debug,
    resumeCount(host, { countdown, play: audio.play }),
    touchPad(host, { game, runs, settings, controls, vibrate, place: () => !controls.seats?.keys }),
    settingsDialog(host, {
      game,
      runs,
      settings,
      footer: () => [
        shared.settings(),
        usesBrowserStorage(host)
          ? backupPanel({ withStorage, hasServer: Boolean(host.server) })
          : nothing,
      ],
    }),
    { styles: featureStyles },
    { styles: marqueeStyles },
  ];
}
