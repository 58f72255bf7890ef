const ENDINGS = [
  '.',
  ',',
  ')',
  ').',
  ']',
  '!?',
  '...',
  ';',
  ':',
  "'",
  '"',
  '>',
  '*',
  '_',
  '~~',
  '`',
  '”',
  '…',
  '。',
  '. ',
];
const TRACKING = 'utm_source=chat&utm_medium=a.b&mc_cid=1&fbclid=Iw_A-';

/** A link as a browser hands it to the page. */
const opened = (link: string) => new URL(link).href;

/** A link, after each thing that chat and mail programs do to the whole of one. */
export function passedOn(link: string): string[] {
  const [page, hash] = link.split('#');
  const escaped = link.replaceAll('&', '&amp;');
  return [
    link,
    ...ENDINGS.map((ending) => link + ending),
    escaped,
    `${escaped.replaceAll('&', '&amp;')}.`,
    `${page}?${TRACKING}#${hash}`,
    `${link}&${TRACKING}`,
    `${link}?${TRACKING}&ref=mail`,
    `${escaped}.&amp;${TRACKING}`,
    link.replace('?', `?${TRACKING}&`),
    link.replaceAll('+', '%20'),
    `${link.replaceAll('+', '%20')}.`,
    link.replaceAll('%', '%25'),
    `${page}#${encodeURIComponent(hash)}`,
    `${page}#${encodeURIComponent(hash).replace(/%../g, (escape) => escape.toLowerCase())}).`,
  ].map(opened);
}

/** A link, wrapped at each place after its `#`. */
export function wrapped(link: string): string[] {
  const start = link.indexOf('#') + 1;
  return Array.from(link.slice(start), (_, index) =>
    [' ', '\r\n ', '%0D%0A', '%0D%0A%3E%20%3E%20'].map((gap) =>
      opened(link.slice(0, start + index) + gap + link.slice(start + index)),
    ),
  ).flat();
}
