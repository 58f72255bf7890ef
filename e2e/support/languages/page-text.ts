/** Runs in the page. Gives the words in an element, and where any are clipped or overlap. */
export function readPageText(root: Element) {
  const SLACK = 1.5;
  const SPOKEN = [
    'aria-label',
    'aria-valuetext',
    'aria-description',
    'title',
    'alt',
    'placeholder',
    'label',
  ];
  const words: string[] = [];
  const faults: string[] = [];
  const lines: { text: string; node: Node; box: DOMRect; layer?: Element }[] = [];

  const isFilled = (style: CSSStyleDeclaration) =>
    style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.backgroundImage !== 'none';

  function measure(node: Node, text: string, boxes: DOMRect[], around: Element[]) {
    let layer;
    let shown = boxes;
    let [freeAcross, freeDown, floats] = [false, false, false];
    for (const element of around) {
      const style = getComputedStyle(element);
      if (style.display === 'contents' || style.display === 'inline') continue;
      const room = element.getBoundingClientRect();
      const framed = !floats && (isFilled(style) || style.borderRightStyle !== 'none');
      freeAcross ||= /auto|scroll/.test(style.overflowX) && !/auto|scroll/.test(style.overflowY);
      freeAcross ||= element.getAttribute('role') === 'region' && style.overflowX === 'auto';
      freeDown ||= /auto|scroll/.test(style.overflowY);
      const clips = style.overflowX !== 'visible' || /paint|strict/.test(style.contain);
      const spills = (box: DOMRect) =>
        (!freeAcross && (box.left < room.left - SLACK || box.right > room.right + SLACK)) ||
        // A line's box is taller than its ink.
        (!freeDown &&
          (box.top + box.height / 4 < room.top || box.bottom - box.height / 4 > room.bottom));
      const isPage = element === document.documentElement || element === document.body;
      if (!isPage && (clips || framed) && boxes.some(spills))
        return faults.push(
          `"${text}" does not fit in <${element.localName} class="${element.getAttribute('class') ?? ''}">`,
        );
      // What is scrolled out of sight overlaps nothing.
      if (clips && !isPage)
        shown = shown.filter(
          ({ top, bottom }) => top >= room.top - SLACK && bottom <= room.bottom + SLACK,
        );
      floats ||= /absolute|fixed/.test(style.position);
      if (/absolute|fixed|sticky/.test(style.position) && isFilled(style)) layer ??= element;
      if (element.localName === 'dialog') {
        layer ??= element;
        break;
      }
    }
    if (!freeAcross && boxes.some(({ left, right }) => left < -SLACK || right > innerWidth + SLACK))
      faults.push(`"${text}" is off the screen`);
    return lines.push(...shown.map((box) => ({ text, node, box, layer })));
  }

  function visit(node: Node, around: Element[], ours: boolean, seen: boolean) {
    if (node instanceof Text) {
      const text = node.data.trim().replace(/\s+/g, ' ');
      if (!text) return;
      if (ours) words.push(text);
      const range = new Range();
      range.selectNodeContents(node);
      // What a player has written may be cut short on purpose.
      const cut =
        !ours && around.some((each) => getComputedStyle(each).textOverflow === 'ellipsis');
      if (seen && !cut)
        measure(
          node,
          text,
          [...range.getClientRects()].filter(({ width }) => width > 0),
          around,
        );
    }
    if (!(node instanceof Element)) return;
    const style = getComputedStyle(node);
    if (style.display === 'none' || ['style', 'script', 'noscript'].includes(node.localName))
      return;
    if (ours) words.push(...SPOKEN.flatMap((name) => node.getAttribute(name) ?? []));
    ours &&= !node.matches('bdi, textarea, [translate=no], :not(html)[lang=en]');
    seen &&= style.clipPath === 'none' && style.opacity !== '0' && style.visibility === 'visible';
    if (seen && node.matches('.lettering > svg'))
      measure(node, node.parentElement!.textContent, [node.getBoundingClientRect()], around);
    const slotted = node instanceof HTMLSlotElement && node.assignedNodes();
    const children = slotted && slotted.length > 0 ? slotted : (node.shadowRoot ?? node).childNodes;
    const closed = node instanceof HTMLDetailsElement && !node.open;
    for (const child of children)
      visit(child, [node, ...around], ours, seen && (!closed || child.nodeName === 'SUMMARY'));
  }

  visit(root, [], true, true);
  for (const [index, one] of lines.entries())
    for (const other of lines.slice(0, index)) {
      const [a, b] = [one.box, other.box];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (
        one.node !== other.node &&
        one.layer === other.layer &&
        across > SLACK &&
        down > Math.min(a.height, b.height) / 2
      )
        faults.push(`"${one.text}" overlaps "${other.text}"`);
    }
  if (root === document.body) {
    words.push(document.title);
    if (document.documentElement.scrollWidth > innerWidth) faults.push('The page scrolls sideways');
  }
  return { words, faults };
}
