const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [role=application]';
/** How much worse a step sideways is than a step in the chosen direction. */
const SIDEWAYS_COST = 3;

/** A direction on the screen, as a unit step. */
export interface Step {
  x: number;
  y: number;
}

/** The element that really has focus, inside however many shadow roots. */
export function deepActiveElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Every element under a root, through shadow roots and slots. */
function descendantsOf(root: Element): Element[] {
  const slotted = root instanceof HTMLSlotElement ? root.assignedElements() : [];
  const children = [...slotted, ...(root.shadowRoot ?? root).children];
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

/** The modal dialog that is open under a root, if one is. */
export function modalDialogOf(root: Element): HTMLDialogElement | undefined {
  return descendantsOf(root).find((element): element is HTMLDialogElement =>
    element.matches('dialog:modal'),
  );
}

/** The controls under a root that can take focus now. */
export function controlsOf(root: Element): HTMLElement[] {
  return descendantsOf(root).filter(
    (element): element is HTMLElement =>
      element.matches(FOCUSABLE) &&
      !element.matches(':disabled, [tabindex="-1"], [inert] *') &&
      element.getClientRects().length > 0,
  );
}

/** The control that the eye would go to next in a direction. */
export function nearestTowards(
  from: Element,
  step: Step,
  controls: HTMLElement[],
): HTMLElement | undefined {
  const origin = extentOf(from);
  let best: { control: HTMLElement; cost: number } | undefined;
  for (const control of controls) {
    const box = extentOf(control);
    const [along, across] = step.x === 0 ? (['y', 'x'] as const) : (['x', 'y'] as const);
    const ahead =
      step[along] > 0 ? box[along].start - origin[along].end : origin[along].start - box[along].end;
    if (control === from || ahead < -1) continue;
    const aside = Math.max(
      0,
      box[across].start - origin[across].end,
      origin[across].start - box[across].end,
    );
    // Among controls in the same row, the first wins a tie.
    const cost =
      ahead + SIDEWAYS_COST * aside + Math.abs(box[across].start - origin[across].start) / 1000;
    if (!best || cost < best.cost) best = { control, cost };
  }
  return best?.control;
}

function extentOf(element: Element): Record<'x' | 'y', { start: number; end: number }> {
  // A radio button is as large as its label looks.
  const { left, right, top, bottom } = (
    element.closest('label') ?? element
  ).getBoundingClientRect();
  return { x: { start: left, end: right }, y: { start: top, end: bottom } };
}
