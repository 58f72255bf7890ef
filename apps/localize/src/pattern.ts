import type { Message } from '@lit/localize-tools/lib/messages.js';
import { parseStringAsTemplateLiteral } from '@lit/localize-tools/lib/typescript.js';
import ts from 'typescript';

type Contents = Message['contents'];

/**
 * A message or its translation as text, with `{0}` for the first value of the source. A placeholder
 * that the source lacks becomes `{?}`.
 */
export function patternOf(contents: Contents, source: Contents = contents): string {
  let next = 0;
  const placeholders = new Map<number, string>();
  for (const part of source) {
    if (typeof part === 'string') continue;
    // Values with only space between them are one placeholder.
    const template = parseStringAsTemplateLiteral(part.untranslatable);
    const spans = ts.isTemplateExpression(template) ? template.templateSpans : [];
    placeholders.set(part.index, spans.map(({ literal }) => `{${next++}}${literal.text}`).join(''));
  }
  return contents
    .map((part) => (typeof part === 'string' ? part : (placeholders.get(part.index) ?? '{?}')))
    .join('');
}
