/** Takes files that are dropped anywhere on the page, and tells while some are held over it. */
export function acceptDrops(
  { onHover, onDrop }: { onHover: (hovering: boolean) => void; onDrop: (files: File[]) => void },
  signal: AbortSignal,
): void {
  /** Each element that a drag crosses has an enter and a leave of its own. */
  let depth = 0;
  const listen = (
    type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
    next: () => number,
  ): void =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        // The browser would otherwise leave the page to show the file.
        event.preventDefault();
        depth = next();
        onHover(depth > 0);
        if (type === 'drop') onDrop([...event.dataTransfer.files]);
      },
      { signal },
    );
  listen('dragenter', () => depth + 1);
  listen('dragover', () => depth);
  listen('dragleave', () => Math.max(depth - 1, 0));
  listen('drop', () => 0);
}

/** Takes the files from a picker, and resets it so that the same file, once mended, can be chosen again. */
export function takeFiles({ target }: Event): File[] {
  const input = target as HTMLInputElement;
  const files = [...(input.files ?? [])];
  input.value = '';
  return files;
}
