import { css, type CSSResult } from 'lit';
import { BOARD } from '../sets/picture.js';

/** The painting surface and its guides. */
export const boardStyles: CSSResult = css`
  div {
    position: relative;
    direction: ltr;
    aspect-ratio: ${BOARD.width} / ${BOARD.height};
    border-radius: 4px;
    box-shadow:
      0 0 0 2px #4b566e,
      0 0 40px #4fd8ff22;
    cursor: crosshair;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  div:focus-visible {
    outline: 3px solid var(--text);
    outline-offset: 3px;
  }
  div > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  svg {
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .lines {
    stroke: #8fa6ff26;
  }
  .axis {
    stroke: #4fd8ff;
    stroke-width: 2;
    stroke-dasharray: 5 6;
  }
  .halo {
    stroke: #0b0f1e;
    stroke-width: 5;
  }
  .mark {
    stroke: #fff;
    stroke-width: 2;
  }
  div:not(:hover, :focus) .cursor {
    display: none;
  }
  p {
    margin: 0.4rem 0 0;
    color: var(--muted);
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
  }
`;
