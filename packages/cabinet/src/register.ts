/** Registers a cabinet under a tag, unless the tag is taken, so that loading twice is safe. */
export function defineCabinet(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
