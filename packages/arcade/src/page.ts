import type { TemplateResult } from 'lit';

/** What a route shows. Its title and content are asked for again when the language changes. */
export interface Page {
  title?: () => string;
  content: () => TemplateResult;
  /** Called once the content is in the document. `signal` aborts when the visitor leaves, and `redraw` renders the content again. */
  mount?: (signal: AbortSignal, redraw: () => void) => void;
}
