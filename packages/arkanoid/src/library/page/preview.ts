import {
  css,
  html,
  LitElement,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { mend } from '../../sets/mend.js';
import { BOARD } from '../../sets/picture.js';

const PICTURES_PER_FRAME = 2;

/** A level's picture that has a canvas only while it is near the screen, as a page has hundreds. */
export class PreviewElement extends LitElement {
  static override properties: PropertyDeclarations = { layout: {}, near: { state: true } };
  static override styles: CSSResultGroup = css`
    :host {
      display: grid;
      aspect-ratio: ${BOARD.width} / ${BOARD.height};
      overflow: hidden;
      background: #0e1430;
    }
  `;

  static #observer: IntersectionObserver | undefined;

  declare layout: string;
  declare near: boolean;

  override connectedCallback(): void {
    super.connectedCallback();
    PreviewElement.#observer ??= new IntersectionObserver(
      (sightings, observer) => {
        let room = PICTURES_PER_FRAME;
        for (const { target, isIntersecting } of sightings) {
          if (!isIntersecting || room-- > 0) (target as PreviewElement).near = isIntersecting;
          else if (target.isConnected) {
            // Observed anew, it is reported again after the next frame.
            observer.unobserve(target);
            observer.observe(target);
          }
        }
      },
      { rootMargin: '200px' },
    );
    PreviewElement.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    PreviewElement.#observer?.unobserve(this);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.near) return nothing;
    const { layout } = mend({ name: '', layout: this.layout });
    return html`<arcade-arkanoid-picture .layout=${layout}></arcade-arkanoid-picture>`;
  }
}
