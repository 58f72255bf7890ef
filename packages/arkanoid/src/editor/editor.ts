import { widgetStyles } from '@lilypad-arcade/cabinet';
import { clickWithAnyFinger } from '@lilypad-arcade/cabinet/menus';
import { requestPersistence } from '@lilypad-arcade/storage';
import { html, LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { levelQuery } from '../level-link.js';
import { hasBreakable } from '../levels/index.js';
import { browserLevels } from './browser-levels.js';
import { button } from './button.js';
import { EditorState } from './editor-state.js';
import { shortcutKey } from './keys.js';
import { layoutStyles } from './layout-styles.js';
import { mendingNote, nameField, saveWarning, shareField, verdict } from './level-panel.js';
import { LevelSet } from './level-set.js';
import { ignoreSecondPresses } from './second-presses.js';
import { setPanel } from './set-panel.js';
import { editorStyles } from './styles.js';
import { keyHelp, palette, tools } from './tools.js';
import { createTrials, type TrialKind } from './trial.js';

/** The level editor. */
export class EditorElement extends LitElement {
  static override styles: CSSResultGroup = [widgetStyles, editorStyles, layoutStyles];

  /** The hash at which a shared level is played. */
  playRoute = '';

  readonly #sync = browserLevels();
  #state: EditorState | undefined;
  #connection: AbortController | undefined;
  #play: ((kind: TrialKind) => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    this.#state = undefined;
    this.#sync.watch((erased) => this.#follow(erased), signal);
    this.#play = createTrials(this.renderRoot, () => this.#state, signal);
    clickWithAnyFinger(this, signal);
    ignoreSecondPresses(this.renderRoot, signal);
    addEventListener('keydown', (event) => this.#shortcut(event), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  #follow(erased: boolean): void {
    // Undo must not bring back what was erased.
    if (erased) this.#state = undefined;
    this.#state ??= new EditorState(new LevelSet(this.#sync), () => this.requestUpdate());
    this.#state.follow();
    this.requestUpdate();
  }

  protected override updated(): void {
    if (!this.#sync.saved) void requestPersistence();
  }

  protected override render(): TemplateResult {
    const state = this.#state;
    if (!state) return html`<p class="note">Opening your levels…</p>`;
    const { layout } = state.set.current;
    const off = !hasBreakable(layout);
    return html`
      <div class="editor">
        <section class="bench" aria-label="Level">
          ${nameField(state, this.#sync)} ${palette(state)}
          <arcade-arkanoid-board .state=${state}></arcade-arkanoid-board>
          <div class="kit">${tools(state)} ${keyHelp()}</div>
          <div class="outcome">
            ${saveWarning(this.#sync)} ${mendingNote(state)} ${verdict(layout)}
            <div class="row">
              ${button('Test play', () => this.#play?.('level'), { icon: 'play', primary: true, off })}
              ${button('Share', () => void this.#share(state), { icon: 'share', off })}
            </div>
            ${shareField(state)}
          </div>
        </section>
        ${setPanel(state, () => this.#play?.('set'))}
      </div>
    `;
  }

  async #share(state: EditorState): Promise<void> {
    const link = new URL(location.href);
    link.hash = `${this.playRoute}?${levelQuery(state.set.current).toString()}`;
    void state.share(link.href);
    await this.updateComplete;
    this.renderRoot.querySelector('.share')?.scrollIntoView({ block: 'nearest' });
  }

  #shortcut(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = shortcutKey(event);
    if (key !== 'Z' && key !== 'Y') return;
    // The name is in the editor's history, but a text field of the page around it has its own.
    const [target] = event.composedPath();
    const foreign =
      target instanceof HTMLElement &&
      target.matches(':read-write') &&
      target.getRootNode() !== this.renderRoot;
    if (foreign || this.renderRoot.querySelector('dialog')) return;
    event.preventDefault();
    this.#state?.travel(key === 'Y' || event.shiftKey ? 'redo' : 'undo');
  }
}
