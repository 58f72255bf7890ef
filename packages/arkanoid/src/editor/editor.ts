import { LocalizedElement, widgetStyles, type GamePageSetup } from '@lilypad-arcade/cabinet';
import { msg, type MessageSource } from '@lilypad-arcade/cabinet/localize';
import { clickWithAnyFinger, whileConnected } from '@lilypad-arcade/cabinet/menus';
import { OWN_SET, requestPersistence } from '@lilypad-arcade/storage';
import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { loadMessages, writeIn } from '../language.js';
import { levelQuery } from '../level-link.js';
import { hasBreakable } from '../levels/index.js';
import { button, buttonStyles } from '../sets/button.js';
import { acceptDrops } from '../sets/file-input.js';
import { ignoreSecondPresses } from '../sets/second-presses.js';
import { browserSets } from './browser-sets.js';
import { controlsHelp } from './controls-help.js';
import type { EditorState } from './editor-state.js';
import { shortcutKey } from './keys.js';
import { layoutStyles } from './layout-styles.js';
import { levelFields, mendingNote, saveWarning, shareField } from './level-panel.js';
import { palette } from './palette.js';
import { paletteStyles } from './palette-styles.js';
import { setPanel } from './set-panel.js';
import { setStyles } from './set-styles.js';
import { editorStyles } from './styles.js';
import { tools } from './tools.js';
import { createTrials, type TrialKind } from './trial.js';
import { verdict } from './verdict.js';
import { Workspace } from './workspace.js';

/** The level editor. */
export class EditorElement extends LocalizedElement {
  static override styles: CSSResultGroup = [
    widgetStyles,
    buttonStyles,
    editorStyles,
    paletteStyles,
    setStyles,
    layoutStyles,
  ];

  /** Where it is in its arcade. */
  declare setup: GamePageSetup;

  #workspace: Workspace | undefined;
  #dropping = false;
  #play: ((kind: TrialKind) => void) | undefined;

  constructor() {
    super();
    whileConnected(this, (signal) => this.#connect(signal));
  }

  protected override get ownMessages(): MessageSource {
    return loadMessages;
  }

  #connect(signal: AbortSignal): void {
    const workspace = (this.#workspace = new Workspace({
      catalog: browserSets(),
      first: this.setup.query.get('set') ?? OWN_SET,
      write: (message) => writeIn(this.locale, message),
      onChange: () => this.requestUpdate(),
      onOpen: (set) => this.setup.replaceQuery(new URLSearchParams(set === OWN_SET ? {} : { set })),
      signal,
    }));
    this.#play = createTrials(this, () => workspace.state, signal);
    const onHover = (dropping: boolean): void => {
      this.#dropping = dropping;
      this.requestUpdate();
    };
    acceptDrops({ onHover, onDrop: (files) => void workspace.import(files) }, signal);
    clickWithAnyFinger(this, signal);
    ignoreSecondPresses(this.renderRoot, signal, { playsInDialog: true });
    addEventListener('keydown', (event) => this.#shortcut(event), { signal });
  }

  protected override updated(): void {
    if (!browserSets().saved) void requestPersistence();
  }

  protected override render(): TemplateResult {
    return html`<div lang=${this.locale.tag} dir=${this.locale.dir}>${this.#content()}</div>`;
  }

  #content(): TemplateResult {
    const workspace = this.#workspace;
    const state = workspace?.state;
    if (!state) return html`<p class="note">${msg('Opening your levels…')}</p>`;
    const { current, sync } = state.set;
    const off = !hasBreakable(current.layout);
    return html`
      <div class="editor">
        <section class="bench" aria-label=${msg('Level')}>
          ${levelFields(state)}
          <arcade-arkanoid-board
            .state=${state}
            @board-leave=${() => this.#focusPalette()}
          ></arcade-arkanoid-board>
          <div class="kit">${tools(state)} ${palette(state)} ${controlsHelp()}</div>
          <div class="outcome">
            ${saveWarning(sync.error ?? workspace.catalog.error)} ${mendingNote(state)}
            ${verdict(current)}
            <div class="row">
              ${button(msg('Test play', { desc: 'A button that tries out the level' }), () => this.#play?.('level'), { icon: 'play', primary: true, off })}
              ${button(msg('Share'), () => void this.#share(state), { icon: 'share', off })}
            </div>
            ${shareField(state)}
          </div>
        </section>
        ${setPanel(workspace, state, { playSet: () => this.#play?.('set'), libraryRoute: this.setup.libraryRoute })}
      </div>
      <p class="drop" ?hidden=${!this.#dropping}>
        ${msg('Drop level files. Each becomes a set of its own.')}
      </p>
    `;
  }

  #focusPalette(): void {
    this.renderRoot.querySelector<HTMLElement>('.brush :checked')?.focus();
  }

  async #share(state: EditorState): Promise<void> {
    void state.share(this.setup.linkToPlay(levelQuery(state.set.current)));
    await this.updateComplete;
    this.renderRoot.querySelector('.share')?.scrollIntoView({ block: 'nearest' });
  }

  #shortcut(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = shortcutKey(event);
    if (key !== 'Z' && key !== 'Y') return;
    // A level's fields are in the editor's history, but any other text field has its own.
    const [target] = event.composedPath();
    const foreign =
      target instanceof HTMLElement &&
      target.matches(':read-write') &&
      !(target.getRootNode() === this.renderRoot && target.matches('.fields *'));
    if (foreign || this.renderRoot.querySelector('dialog')) return;
    event.preventDefault();
    this.#workspace?.state?.travel(key === 'Y' || event.shiftKey ? 'redo' : 'undo');
  }
}
