// Every link is read through this file, which undoes what chat and mail programs do to one.

/** Left by wrapping, with the `>` of a quoted reply. The links that we make write a space as `+`. */
const BREAKS = /(\n|%0a)((>|%3e)( |%20|\+)?)*|\s|%20|%0[ad]/gi;
/** The rest of an `&amp;`, a well-known tracking parameter, or a second query tacked on to ours. */
const ADDITIONS = /(?<=[?&])(amp(;|%3b))*((utm_|mc_|_|\w*clid)[^&#]*)?|\?(?<=\?[^?#]*\?)[^#]*/gi;
/** Among these are the marks that hold a link together: `#`, `%`, `&`, `+`, `/`, `=` and `?`. */
const ESCAPED_MARKS = /%[23][356bdf]/gi;
/** Up to the last letter or digit that is not part of an escape, or is a full-width digit's. Our links end in one. */
const UNPUNCTUATED = /^.*[a-z\d](?<!%\w\w(?<!%EF%BC%9\d))(?![a-z\d])|/i;

/** A link as it was before chat or mail passed it on. Nothing that was cut off is guessed. */
export function mendLink(link: string): string {
  link = link.replace(BREAKS, '').replace(ADDITIONS, '');
  // With no `=` left, all of it may have been escaped once more.
  if (!link.includes('=')) link = link.replace(ESCAPED_MARKS, decodeURIComponent);
  return String(UNPUNCTUATED.exec(link));
}

/** All that a link has in its query, after and before its `#`. It may be a bare query too. */
export function queryOf(link: string): URLSearchParams {
  return new URLSearchParams(link.replace(/^(?=.*[?#])[^?#]*\??([^#]*)[^?]*\??(.*)/s, '$2&$1'));
}

/**
 * The queries that a link may stand for, beginning with the link as it is. In free text, such as a
 * name, a space or a `%` may be damage or may be meant: take the first reading that checks out.
 */
export function readingsOf(link: string): URLSearchParams[] {
  const variants = [link.replaceAll('%20', '+'), link, link.replaceAll('%25', '%')];
  return [link, ...variants.map(mendLink)].map(queryOf);
}
