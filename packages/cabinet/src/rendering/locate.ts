import type { Point } from '@lilypad-arcade/geometry';

/** The place in an element's own CSS pixels that is at this place in the viewport. */
export function locate(element: Element, clientX: number, clientY: number): Point {
  const zoom = zoomOf(element);
  let place = { x: 0, y: 0 };
  // Only an event's offset, read in its dispatch, undoes every transform above the element.
  const probe = new PointerEvent('locate', { clientX, clientY, view: window });
  const read = (): unknown => (place = { x: probe.offsetX / zoom, y: probe.offsetY / zoom });
  element.addEventListener(probe.type, read, { once: true });
  element.dispatchEvent(probe);
  return place;
}

/** What `currentCSSZoom` would say, which Safari lacks. */
function zoomOf(element: Element | undefined): number {
  if (!element) return 1;
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host;
  return (Number(getComputedStyle(element).zoom) || 1) * zoomOf(parent);
}
