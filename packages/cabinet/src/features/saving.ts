import { VERSUS_MODE } from '@lilypad-arcade/engine';
import {
  Persistence,
  StorageClient,
  type EnteredRun,
  type GatedRunManager,
  type RunManager,
} from '@lilypad-arcade/runs';
import { dropMissedRun, listMissedRuns, type MissedRun } from '@lilypad-arcade/storage';
import { html, nothing } from 'lit';
import type { Feature } from '../feature.js';
import { whileConnected } from '../host/connection.js';
import {
  outlivesPage,
  usesBrowserSettings,
  usesBrowserStorage,
  type CabinetHost,
} from '../host/properties.js';
import { storageOpener } from '../host/storage.js';
import { msg, str } from '../localize.js';
import { browserSettings } from '../settings/browser-settings.js';
import type { SettingsController } from '../settings/controller.js';
import { persistSettings } from '../settings/persistence.js';
import { readPlayerName } from '../settings/read-player-name.js';
import { actionButton } from '../ui/buttons.js';
import { storageErrorTemplate } from '../ui/storage-error.js';
import { warningNote } from '../ui/warning.js';
import { dailySaveNote } from './daily.js';
import { sourceIn } from './link-source.js';
import { noteUnsaved, takeUnsaved } from './unsaved.js';

interface SavingSetup {
  runs: GatedRunManager;
  missed: ReadonlyMap<string, MissedRun>;
  link: { readonly damaged: boolean };
  settings: Pick<SettingsController, 'store' | 'own'>;
  onEntered: (run: EnteredRun) => void;
}

/** The run managers of all the cabinets that are in the page. */
const IN_PAGE = new Set<RunManager>();

/** Connects runs and settings to the host's storage, offers to continue, and says when it fails. */
export function createSaving(
  host: CabinetHost,
  { runs, missed, link, settings, onEntered }: SavingSetup,
): Feature & { persistence: Persistence } {
  const client = new StorageClient(storageOpener(host));
  const isShared = (): boolean => usesBrowserStorage(host) && host.autosave !== 'off';
  const hasPlayed = missed.size > 0;
  const persistence = new Persistence({
    runs,
    client,
    onEntered,
    predecessor: isShared() ? takeUnsaved(host) : undefined,
    playerName: () => readPlayerName(host, settings.store),
    autoResume: () =>
      host.isConnected &&
      !hasPlayed &&
      !host.hasAttribute('fresh') &&
      !link.damaged &&
      // No other save opens in the place of a race that is still loading.
      !runs.waiting &&
      sourceIn(host.link ?? location.hash, 'watch') === undefined,
    isOpenElsewhere: (id) =>
      [...IN_PAGE].some((other) => other !== runs && other.id === id && other.phase !== 'over'),
    onChange: () => host.requestUpdate(),
  });

  const left = listMissedRuns().filter(
    (run) => run.game === runs.rules.id && !missed.has(run.id) && outlivesPage(host, run),
  );
  for (const run of [...left, ...missed.values()])
    void persistence.takeUp(run).then(() => dropMissedRun(run));

  client.subscribe(() => noteUnsaved(host, client.error && isShared() ? persistence : undefined));

  let readOwnSettings: (() => void) | undefined;
  let { storage } = host;
  function load(): void {
    if (storage !== host.storage) client.close();
    storage = host.storage;
    if (usesBrowserSettings(host)) browserSettings();
    else (readOwnSettings ??= persistSettings(settings.own, client))();
    persistence.load();
  }

  whileConnected(host, (signal) => {
    IN_PAGE.add(runs);
    signal.addEventListener('abort', () => IN_PAGE.delete(runs));
    client.hold(signal);
    load();
  });
  host.addController({ hostUpdate: () => storage === host.storage || load() });

  const canContinue = (): boolean =>
    runs.phase === 'ready' && runs.run !== undefined && runs.error?.code !== 'bad-option';

  return {
    persistence,
    details() {
      const save = !runs.error && canContinue() ? persistence.atStake : undefined;
      if (save?.day) return dailySaveNote(save.day, save.score);
      return save?.score && save.mode !== VERSUS_MODE
        ? html`<p class="note warning">
            ${msg(str`Continue has your run of ${save.score} {0, plural, one {point} other {points}}. Play gives it up.`)}
          </p>`
        : nothing;
    },
    actions() {
      const save = canContinue() && persistence.resumable;
      return save
        ? actionButton('continue', msg('Continue'), () => persistence.resumeSave(save))
        : nothing;
    },
    notes() {
      const error = client.error ?? settings.store.error;
      if (!error) return nothing;
      const lost =
        client.error || usesBrowserStorage(host)
          ? msg('Scores are not being saved.')
          : msg('Settings are not being saved.');
      return warningNote(html`${lost} ${storageErrorTemplate(error)}`);
    },
  };
}
