import { render } from 'lit';

/** A part of a page that can be rendered again by itself. */
export function livePart(first: unknown): {
  element: HTMLElement;
  show: (content: unknown) => void;
} {
  const element = Object.assign(document.createElement('div'), { className: 'live' });
  const show = (content: unknown): void => void render(content, element);
  show(first);
  return { element, show };
}
