import { LitElement, type PropertyDeclarations } from 'lit';
import { english, useLocale, type Locale } from './locale.js';
import type { MessageSource } from './messages.js';
import { resolveLocale } from './resolve-locale.js';

/** The messages of the page itself. They replace those that elements bring. */
export const PAGE_MESSAGES: MessageSource[] = [];

const connected = new Set<LocalizedElement>();

/** An element that renders in the language of the nearest `lang`, with the messages of those around it. */
export class LocalizedElement extends LitElement {
  static override properties: PropertyDeclarations = { messages: { attribute: false } };

  /** The language that is shown. */
  locale: Locale = english();
  /** Translations of the host's own. They replace the arcade's, or bring a language. */
  declare messages: MessageSource | undefined;
  /** The translations that come with the element. */
  protected get ownMessages(): MessageSource | undefined {
    return undefined;
  }

  readonly #observer = new MutationObserver(() => this.#follow());
  /** The tag and the sources that were last asked for. */
  #asked: unknown[] = [];
  #loading: Promise<void> | undefined;

  override connectedCallback(): void {
    connected.add(this);
    this.#follow();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    connected.delete(this);
    this.#observer.disconnect();
    super.disconnectedCallback();
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    // Those within it have its `messages` too.
    if (this.#follow()) for (const element of connected) element.#follow();
    // No English is shown first. A later change leaves the old language up until the new one has come.
    if (this.#loading && !this.hasUpdated) return this.#loading.then(() => this.scheduleUpdate());
    useLocale(this.locale);
    return super.scheduleUpdate();
  }

  /** Asks for another locale if the page calls for one, and says whether it did. */
  #follow(): boolean {
    if (!this.isConnected) return false;
    const own: (MessageSource | undefined)[] = [];
    const hosts: (MessageSource | undefined)[] = [];
    let tag: string | null = null;
    for (const element of ancestry(this)) {
      this.#observer.observe(element, { attributeFilter: ['lang'] });
      tag ??= element.getAttribute('lang');
      if (!(element instanceof LocalizedElement)) continue;
      own.unshift(element.ownMessages);
      hosts.unshift(element.messages);
    }
    const sources = [...own, ...PAGE_MESSAGES, ...hosts].filter((source) => !!source);
    // The first `null` tells a list from a longer one that begins alike.
    const asked = [tag, ...sources, null];
    if (asked.every((each, index) => each === this.#asked[index])) return false;
    this.#asked = asked;
    const show = (locale: Locale = this.locale): void => {
      if (asked !== this.#asked) return;
      this.#loading = undefined;
      if (locale.key !== this.locale.key) this.locale = locale;
      this.requestUpdate();
    };
    const locale = resolveLocale([tag ?? ''], sources);
    if ('then' in locale) this.#loading = locale.then(show);
    else show(locale);
    return true;
  }
}

/** An element and all that it lies in, across shadow roots. */
function ancestry(element: Element | null): Element[] {
  if (!element) return [];
  // A document has a `host` too, if the page has a form of that name.
  const parent = element.parentNode;
  return [element, ...ancestry(parent instanceof ShadowRoot ? parent.host : element.parentElement)];
}
