/** The score server that the page names. On a static host there is none, and none is asked for. */
export function serverAddress(): string | undefined {
  return document.querySelector<HTMLMetaElement>('[name=arcade-server]')?.content;
}
