/** What has been found in some JSON, up to where it has been read. */
export interface JsonExtent {
  values: number;
  maxDepth: number;
  /** How many brackets are open. */
  depth: number;
  quoted: boolean;
  /** Where to read on. */
  index: number;
}

const NOTHING: JsonExtent = { values: 0, maxDepth: 0, depth: 0, quoted: false, index: 0 };

/** Counts the values and the nesting of JSON, without parsing it. It can go on from `earlier`, for a `length`. */
export function measureJson(
  json: string,
  earlier: JsonExtent = NOTHING,
  length: number = Infinity,
): JsonExtent {
  let { values, maxDepth, depth, quoted, index } = earlier;
  for (const end = Math.min(json.length, index + length); index < end; index++) {
    const character = json[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === ',') values++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      values++;
      maxDepth = Math.max(maxDepth, ++depth);
    }
  }
  return { values, maxDepth, depth, quoted, index };
}
