/** Counts the values and the nesting of JSON, without parsing it. */
export function measureJson(json: string): { values: number; maxDepth: number; unclosed: boolean } {
  let values = 0;
  let depth = 0;
  let maxDepth = 0;
  let quoted = false;
  for (let index = 0; index < json.length; index++) {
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
  return { values, maxDepth, unclosed: depth > 0 };
}
