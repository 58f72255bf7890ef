import { css, type CSSResult } from 'lit';
import { BOARD } from '../sets/picture.js';

/** The editor by width: one column on a phone, then the palette and the set beside the board. */
export const layoutStyles: CSSResult = css`
  @media (max-width: 23rem) {
    .set {
      padding: 0.5rem;
    }
    .set button,
    .set .button {
      font-size: 0.8rem;
    }
    .levels {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
  @media (min-width: 40rem) {
    .bench {
      grid-template: 'fields fields' auto 'kit board' auto 'kit outcome' 1fr / 18.5rem minmax(
          0,
          1fr
        );
      column-gap: 1rem;
    }
    .fields {
      grid-area: fields;
      grid-template-columns: auto minmax(0, 3fr) auto minmax(0, 2fr) minmax(4.2rem, min-content);
    }
    #name {
      grid-column: auto;
    }
    .kit {
      grid-area: kit;
    }
    .outcome {
      grid-area: outcome;
    }
    arcade-arkanoid-board {
      grid-area: board;
      justify-self: center;
      width: min(100%, (100svh - 3rem) * ${BOARD.width} / ${BOARD.height});
    }
  }
  @media (min-width: 72rem) {
    /* The board's size follows the window alone, so no message moves it under a pointer. */
    .editor {
      --board-width: max(26rem, (100svh - 26rem) * ${BOARD.width} / ${BOARD.height});
      grid-template-columns: minmax(0, calc(19.5rem + var(--board-width))) minmax(21rem, 1fr);
      gap: 1rem;
    }
    .bench {
      grid-template: 'kit fields' auto 'kit board' auto 'kit outcome' 1fr / 18.5rem minmax(0, 1fr);
    }
    .set {
      position: relative;
      grid-auto-rows: max-content;
      max-height: max(30rem, 100svh - 10rem);
      overflow-y: auto;
      scroll-padding-bottom: 3rem;
    }
    .latest:not(:empty) {
      position: sticky;
      bottom: -0.9rem;
      padding-block: 0.4rem;
      background: var(--panel);
    }
    arcade-arkanoid-board {
      width: 100%;
    }
  }
`;
