import { readingsOf } from '../host/link-reading.js';

/** The SOURCE in a link's `watch` or `race`, with what chat and mail did to it undone. */
export function sourceIn(link: string, parameter: 'watch' | 'race'): string | undefined {
  const sources = readingsOf(link).flatMap((query) => query.get(parameter) ?? []);
  return (
    sources.find((source) => /^(\w+\.[\w-]+|[a-z\d]+)$(?<![_-])/i.test(source)) ?? sources.at(-1)
  );
}
