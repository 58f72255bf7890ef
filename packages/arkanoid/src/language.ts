import type { LocalizedElement } from '@lilypad-arcade/cabinet';
import {
  activeLocale,
  translate,
  useLocale,
  type Locale,
  type Message,
  type MessageSource,
} from '@lilypad-arcade/cabinet/localize';
import { render } from 'lit';

/** Arkanoid's translations, for those of its elements that stand outside a cabinet. */
export const loadMessages: MessageSource = () => import('./locales/index.js');

/** Gives a message as text to keep, such as a default name, in the player's language of the moment. */
export type Write = (message: Message) => string;

/** A message as text to keep. Unlike `translate`, it may be called at any time. */
export function writeIn(locale: Locale, message: Message): string {
  const rendering = activeLocale();
  useLocale(locale);
  const text = translate(message);
  useLocale(rendering);
  // The marks that isolate a value on a page do not belong in a file.
  return text.replace(/[\u2068\u2069]/g, '');
}

/**
 * Fills an element that `host` does not render, such as a slotted one, in the host's language, and
 * again when that changes, until `signal` aborts. Returns what fills it anew.
 */
export function renderFor(
  host: LocalizedElement,
  element: HTMLElement,
  content: () => unknown,
  signal?: AbortSignal,
): () => void {
  let shown: Locale;
  function show(): void {
    shown = host.locale;
    useLocale(shown);
    element.lang = shown.tag;
    element.dir = shown.dir;
    render(content(), element.shadowRoot ?? element);
  }
  const controller = { hostUpdated: (): unknown => shown === host.locale || show() };
  show();
  host.addController(controller);
  signal?.addEventListener('abort', () => host.removeController(controller));
  return show;
}
