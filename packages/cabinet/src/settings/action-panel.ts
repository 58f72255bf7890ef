import {
  css,
  html,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { LocalizedElement } from '../localization/localized-element.js';
import { translate, type Message } from '../localize.js';
import { widgetStyles } from '../ui/widget-styles.js';
import { settingsStyles } from './panel-styles.js';

const styles = css`
  section {
    gap: 0.6em;
  }
  h2 {
    margin: 0;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .actions button {
    flex: 1 1 12em;
  }
  .danger {
    color: color-mix(in srgb, #ff5aa5 60%, var(--text));
  }
  [aria-disabled='true'] {
    opacity: 0.6;
    cursor: progress;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  [role='status'] {
    min-height: 1.4em;
    overflow-wrap: anywhere;
  }
`;

/** Renders words, so that they follow a change of language. */
export type Words = () => unknown;

/** A settings panel whose buttons start work that takes time, may fail, and may need confirming. */
export abstract class ActionPanel extends LocalizedElement {
  static override properties: PropertyDeclarations = {
    setup: { attribute: false },
    asking: { state: true },
    report: { state: true },
  };

  static override styles: CSSResultGroup = [widgetStyles, settingsStyles, styles];

  /** Whether the player is being asked to confirm. */
  declare asking: boolean | undefined;
  declare report: { state: 'busy' | 'done' | 'failed'; words: Words; percent?: number } | undefined;

  /** Says why work has failed. */
  protected abstract describeError(error: unknown): unknown;

  protected status(): TemplateResult {
    return html`<p role="status" class=${this.report?.state === 'failed' ? 'warning' : ''}>
        ${this.report?.words()}
      </p>
      ${this.report?.state === 'busy' ? html`<progress aria-hidden="true" max="100" value=${this.report.percent ?? nothing}></progress>` : nothing}`;
  }

  /** A disabled button would drop the focus. The second half of a double click answers nothing. */
  protected button(
    label: string,
    kind: string,
    act: (click: MouseEvent) => unknown,
  ): TemplateResult {
    const busy = this.report?.state === 'busy';
    return html`<button
      class=${kind}
      aria-disabled=${busy}
      @click=${(click: MouseEvent) => busy || click.detail > 1 || act(click)}
    >
      ${label}
    </button>`;
  }

  /** Shows the question or takes it away, and focuses the button of the kind `home`. */
  protected ask(asking: boolean): void {
    this.asking = asking;
    this.report = undefined;
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>('.home')?.focus(),
    );
  }

  protected async attempt(
    doing: Message,
    failure: Message,
    work: () => Promise<Words>,
  ): Promise<void> {
    this.report = { state: 'busy', words: () => translate(doing) };
    try {
      this.report = { state: 'done', words: await work() };
    } catch (error) {
      this.fail(failure, error);
    }
  }

  /** Shows how far the work has come, from 0 to 1. */
  protected progress(share: number): void {
    const percent = Math.floor(share * 100);
    if (this.report?.state === 'busy' && this.report.percent !== percent)
      this.report = { ...this.report, percent };
  }

  protected fail(failure: Message, error: unknown): void {
    const words = (): unknown => html`${translate(failure)} ${this.describeError(error)}`;
    this.report = { state: 'failed', words };
  }
}
