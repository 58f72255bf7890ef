/** Chat takes `*` and `_` for formatting, and ends a link at a row of dots that no letter follows. */
const FRAGILE = /[*_]|(?<=\.)\.(?=[-+])/g;

/** A query whose text chat and mail programs leave whole. End it with a number or a word. */
export class LinkQuery extends URLSearchParams {
  override toString(): string {
    const escape = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
    return super.toString().replace(FRAGILE, escape);
  }
}
