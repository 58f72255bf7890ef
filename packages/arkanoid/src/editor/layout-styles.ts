import { css, type CSSResult } from 'lit';
import { BOARD } from './picture.js';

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
    .tools button {
      font-size: 0.7rem;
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
      grid-template: 'name name' auto 'palette board' auto 'tools board' 1fr 'outcome outcome' auto / 13.5rem minmax(
          0,
          1fr
        );
      column-gap: 1rem;
    }
    .name {
      grid-area: name;
    }
    .palette {
      grid-area: palette;
    }
    .kit {
      grid-area: tools;
    }
    .tools {
      grid-template-columns: 1fr 1fr;
      align-content: start;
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
  @media (min-width: 68rem) {
    /* The board's size follows the window alone, so no message moves it under a pointer. */
    .editor {
      --board-width: max(26rem, (100svh - 25.5rem) * ${BOARD.width} / ${BOARD.height});
      grid-template-columns: minmax(0, calc(14.5rem + var(--board-width))) minmax(22rem, 1fr);
    }
    .bench {
      grid-template: 'palette name' auto 'palette board' auto 'tools board' 1fr 'tools outcome' auto / 13.5rem minmax(
          0,
          1fr
        );
    }
    .palette {
      grid-template-columns: 1fr 1fr;
    }
    .brush {
      font-size: 0.875rem;
    }
    .keys {
      font-size: 0.8rem;
    }
    arcade-arkanoid-board {
      width: 100%;
    }
  }
`;
