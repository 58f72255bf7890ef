import { utcDay } from '@lilypad-arcade/runs';
import { requestPersistence, type ArcadeStorage, type Settings } from '@lilypad-arcade/storage';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { startDownload } from '../../host/download.js';
import { repeatsOf } from '../../input/double-click.js';
import { defineMessage, msg, str, translate, type Message } from '../../localize.js';
import { defineCabinet } from '../../register.js';
import { ActionPanel, type Words } from '../../settings/action-panel.js';
import { lettering } from '../../ui/lettering.js';
import { storageErrorTemplate } from '../../ui/storage-error.js';
import { unsavedRuns } from '../unsaved.js';
import { describeImport, describeOmitted } from './summary.js';
import { unsavedLevels } from './unsaved-levels.js';

/** How a backup panel reaches the storage. */
export interface BackupSetup {
  /** Lends a connection. If it is one of its own, every other connection hears of the changes. */
  withStorage: <Result>(work: (storage: ArcadeStorage) => Promise<Result>) => Promise<Result>;
  /** Whether the page has a score server, whose entries outlast an erase. */
  hasServer?: boolean;
}

/** Nobody has read the question sooner than this. */
const READING_MS = 1500;

/** The panel whose work has yet to be reported to the player, who may have left it. */
let working: BackupPanel | undefined;

class BackupPanel extends ActionPanel {
  static override properties: PropertyDeclarations = {
    skipped: { state: true },
    persistent: { state: true },
  };
  declare setup: BackupSetup;
  /** The settings of the last backup that were not taken. */
  declare skipped: Partial<Settings> | undefined;
  declare persistent: boolean | undefined;
  #repeatsAsking: ((press: MouseEvent) => boolean) | undefined;

  /** The panel that has taken this one's place, and shows what comes of its work. */
  #successor: BackupPanel | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    if (!working || working.isConnected) return;
    working.#successor = this;
    working.requestUpdate();
  }

  protected override updated(): void {
    const { report, skipped } = this;
    if (working !== this) return;
    const shown = this.#successor ?? this;
    Object.assign(shown, { report, skipped });
    if (!shown.isConnected || report?.state === 'busy') return;
    working = this.#successor = undefined;
  }

  protected override firstUpdated(): void {
    // Plain HTTP has no `navigator.storage`, and a sandboxed frame rejects.
    void (async () => navigator.storage.persisted())()
      .catch(() => false)
      .then((persistent) => (this.persistent = persistent));
  }

  protected override render(): TemplateResult {
    return html`
      <section lang=${this.locale.tag} dir=${this.locale.dir}>
        <h2>${lettering(msg('Your data'))}</h2>
        <p class="note">
          ${msg('Scores, unfinished runs, settings, progress and your sets of levels are kept in this browser. A backup is one file with all of them. Importing one adds to what is here.')}
        </p>
        ${this.persistent === false ? html`<p class="note warning">${msg('This browser may clear them when space runs short, or after a long time away. Export a backup now and then.')}</p>` : nothing}
        ${this.asking ? this.#question() : this.#actions()}
        <input
          type="file"
          accept=".json,application/json"
          hidden
          @change=${(event: Event) => this.#import(event.target as HTMLInputElement)}
        />
        ${this.status()}
        ${this.skipped ? html`<button @click=${() => this.#replaceSettings()}>${msg("Replace them with the backup's")}</button>` : nothing}
      </section>
    `;
  }

  protected describeError(error: unknown): unknown {
    return storageErrorTemplate(error);
  }

  #actions(): TemplateResult {
    return html`
      <div class="actions">
        ${this.button(msg('Export backup'), '', () => this.#export())}
        ${this.button(msg('Import backup'), '', () => this.#chooseFile())}
        ${this.button(msg('Erase everything'), 'danger home', (event) => this.#askToErase(event))}
      </div>
    `;
  }

  #question(): TemplateResult {
    return html`
      <p id="question" class="warning">
        ${msg('Erase every score, setting, level and unfinished run, and all progress? This cannot be undone.')}
        ${this.setup.hasServer ? msg('Sharing will be turned off. Any scores that you have shared stay in their tables, and this browser can still remove them.') : nothing}
      </p>
      <div class="actions" role="group" aria-labelledby="question">
        <button class="home" @click=${() => this.ask(false)}>${msg('Keep everything')}</button>
        <button class="danger" @click=${(event: MouseEvent) => this.#erase(event)}>
          ${msg('Yes, erase it all')}
        </button>
      </div>
    `;
  }

  #askToErase(click: MouseEvent): void {
    // A key or a gamepad clicks with no count and no place.
    this.#repeatsAsking = click.detail > 0 ? repeatsOf(click, READING_MS) : undefined;
    this.skipped = undefined;
    this.ask(true);
  }

  #export(): Promise<void> {
    return this.#attempt(
      defineMessage('Exporting…'),
      defineMessage('Nothing was exported.'),
      async ({ backup }) => {
        const file = await backup.export({ ...unsavedRuns(), levels: unsavedLevels() });
        const name = `arcade-backup-${utcDay()}.json`;
        const notes = [defineMessage(str`Exported ${name}.`), ...startDownload(name, file)];
        if (file.omittedRecords > 0) notes.push(describeOmitted(file.omittedRecords));
        return () => notes.map((note) => translate(note)).join(' ');
      },
    );
  }

  #chooseFile(): void {
    try {
      this.renderRoot.querySelector('input')?.showPicker();
    } catch {
      // A gamepad's press does not count as a gesture in every browser.
      this.report = {
        state: 'failed',
        words: () => msg('The browser wants a click, tap or key press to choose a file.'),
      };
    }
  }

  async #import(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // Choosing the same file again must count as a change.
    input.value = '';
    if (!file) return;
    await this.#attempt(
      defineMessage(str`Importing ${file.name}…`),
      defineMessage(str`${file.name} was not imported, and nothing was changed.`),
      async ({ backup }) => {
        const summary = await backup.import(file, (share) => this.progress(share));
        if (Object.keys(summary.skippedSettings).length > 0) this.skipped = summary.skippedSettings;
        void requestPersistence().then((persistent) => (this.persistent = persistent));
        return () => describeImport(summary);
      },
    );
  }

  async #replaceSettings(): Promise<void> {
    const { skipped = {} } = this;
    // Its button is about to go.
    this.renderRoot.querySelector<HTMLElement>('.actions button')?.focus();
    await this.#attempt(
      defineMessage('Replacing…'),
      defineMessage('No setting was replaced.'),
      async ({ settings }) => {
        await settings.set(skipped);
        return () => msg("The backup's settings are now in use.");
      },
    );
  }

  async #erase(click: MouseEvent): Promise<void> {
    // The second half of a double tap, however slow, on the button that asked is no answer.
    if (click.detail > 1 || this.#repeatsAsking?.(click)) return;
    this.ask(false);
    await this.#attempt(
      defineMessage('Erasing…'),
      defineMessage('Nothing was erased.'),
      async (storage) => {
        await storage.erase();
        return () => msg('Everything has been erased.');
      },
    );
  }

  #attempt(
    doing: Message,
    failure: Message,
    work: (storage: ArcadeStorage) => Promise<Words>,
  ): Promise<void> {
    this.skipped = undefined;
    // oxlint-disable-next-line typescript/no-this-alias -- The next panel needs this one.
    working = this;
    return this.attempt(doing, failure, () => this.setup.withStorage(work));
  }
}

/** Export, import and erasing, as a panel for a Lit template. It matches `settingsPanel`. */
export function backupPanel(setup: BackupSetup): TemplateResult {
  defineCabinet('lilypad-backup', BackupPanel);
  return html`<lilypad-backup .setup=${setup}></lilypad-backup>`;
}
