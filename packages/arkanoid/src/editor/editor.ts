import { widgetStyles } from '@lilypad-arcade/cabinet';
import { openStorage, requestPersistence, type ArcadeStorage } from '@lilypad-arcade/storage';
import { html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { hasBreakable, levelQuery } from '../levels/index.js';
import { button } from './button.js';
import { nameField, shareField, verdict } from './level-panel.js';
import { LevelSet } from './level-set.js';
import { Saver } from './saver.js';
import { setPanel } from './set-panel.js';
import { layoutStyles } from './layout-styles.js';
import { editorStyles } from './styles.js';
import { keyHelp, palette, tools } from './tools.js';
import { playTrial } from './trial.js';
import { counted } from './wording.js';
import { EditorState } from './editor-state.js';

/** The level editor. */
export class EditorElement extends LitElement {
  static override styles: CSSResultGroup = [widgetStyles, editorStyles, layoutStyles];

  /** The hash at which a shared level is played. */
  playRoute = '';

  readonly #saver = new Saver(
    () => this.#openStorage(),
    () => {
      void requestPersistence();
      this.requestUpdate();
    },
  );
  #state: EditorState | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener('keydown', this.#shortcut);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener('keydown', this.#shortcut);
    void this.#saver.close();
  }

  protected override firstUpdated(): void {
    this.#load();
  }

  async #openStorage(): Promise<ArcadeStorage> {
    const storage = await openStorage();
    // Levels left on show would be written back by the next stroke.
    storage.onErase(() => {
      this.#saver.forget();
      this.#load();
    });
    return storage;
  }

  #load(): void {
    void this.#saver.load().then((levels) => {
      this.#state = new EditorState(new LevelSet(levels, this.#saver), () => this.requestUpdate());
      this.requestUpdate();
    });
  }

  protected override render(): TemplateResult {
    const state = this.#state;
    if (!state) return html`<p class="note">Opening your levels…</p>`;
    const { current } = state.set;
    const { failure } = this.#saver;
    const off = !hasBreakable(current.layout);
    const testPlay = (): void =>
      void playTrial(this.renderRoot, [current], `Testing “${current.name}”`);
    return html`
      <div class="editor">
        <section class="bench" aria-label="Level">
          ${nameField(state, this.#saver)} ${palette(state)}
          <arcade-arkanoid-board .state=${state}></arcade-arkanoid-board>
          ${tools(state)}
          <div class="outcome">
            ${failure === undefined ? nothing : html`<p class="warning" role="alert">Your levels are not being saved. ${failure} Export them to keep them.</p>`}
            ${verdict(current.layout)}
            <div class="row">
              ${button('Test play', testPlay, { icon: 'play', primary: true, off })}
              ${button('Share', () => this.#share(state), { icon: 'share', off })}
            </div>
            ${shareField(state)} ${keyHelp()}
          </div>
        </section>
        ${setPanel(state, () => this.#playSet(state))}
      </div>
    `;
  }

  #share(state: EditorState): void {
    const link = new URL(location.href);
    link.hash = `${this.playRoute}?${levelQuery(state.set.current).toString()}`;
    void state.share(link.href);
  }

  #playSet({ playable, set }: EditorState): void {
    const skipped = set.levels.length - playable.length;
    const aside = skipped > 0 ? `, skipping ${skipped} with nothing to break` : '';
    void playTrial(
      this.renderRoot,
      playable,
      `Playing ${counted(playable.length, 'level')}${aside}`,
    );
  }

  readonly #shortcut = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    const [target] = event.composedPath();
    const typing = target instanceof HTMLInputElement && target.type === 'text';
    if (typing || this.renderRoot.querySelector('dialog')) return;
    event.preventDefault();
    this.#state?.change((set) => set.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo'));
  };
}
