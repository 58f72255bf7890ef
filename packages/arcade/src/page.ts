import type { TemplateResult } from 'lit';

/** What a route shows. */
export interface Page {
  title?: string;
  content: TemplateResult;
  /** Called once the content is in the document. `signal` aborts when the visitor leaves. */
  mount?: (signal: AbortSignal) => void;
}
