const PRESSABLE = 'button, a[href], label';

/** The ends of touches that have made a click. A host inside another hears the same ones. */
const CLICKED = new WeakSet<Event>();

/** Lets a finger press a button while another is down. Browsers make a click only of a lone tap. */
export function clickWithAnyFinger(host: HTMLElement, signal: AbortSignal): void {
  /** The control that each finger has landed on. */
  const landed = new Map<number, HTMLElement | undefined>();
  /** Whether more than one finger has been down since none was. */
  let several = false;
  let tapped: HTMLElement | undefined;

  function land(event: PointerEvent): void {
    if (event.pointerType !== 'touch') return;
    if (event.isPrimary) landed.clear();
    const path = event.composedPath() as Partial<HTMLElement>[];
    landed.set(
      event.pointerId,
      path.find((node) => node.matches?.(PRESSABLE)) as HTMLElement | undefined,
    );
  }

  function lift({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const control = landed.get(pointerId);
    const box = control?.getBoundingClientRect();
    const isOnIt = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    tapped = several && isOnIt ? control : undefined;
  }

  function click(event: TouchEvent): void {
    const control = tapped;
    tapped = undefined;
    if (!control || CLICKED.has(event)) return;
    CLICKED.add(event);
    // In case a browser makes a click of it after all.
    if (event.cancelable) event.preventDefault();
    control.click();
  }

  const options = { signal, capture: true };
  host.addEventListener('touchstart', ({ touches }) => (several = touches.length > 1), {
    ...options,
    passive: true,
  });
  host.addEventListener('pointerdown', land, options);
  host.addEventListener('pointerup', lift, options);
  host.addEventListener('touchend', click, options);
}
