import { css, type CSSResult } from 'lit';

/** What the extras add to a cabinet. */
export const extraStyles: CSSResult = css`
  .final {
    font-size: clamp(1.3rem, 4.5cqh, 2.2rem);
  }
  .badge {
    padding: 0.2em 0.7em;
    border-radius: 1em;
    background: #ffc94d;
    color: #0b0f1e;
    font-size: 0.875rem;
    rotate: -5deg;
    animation: stamp 0.4s 1s backwards cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  @keyframes stamp {
    from {
      scale: 3;
      opacity: 0;
    }
  }
  .table {
    font-size: 0.875rem;
    counter-reset: place;
  }
  .table li {
    display: flex;
    gap: 0.7rem;
    padding: 0.15rem 0.7rem;
    border-radius: 8px;
  }
  .table li::before {
    color: var(--muted);
    counter-increment: place;
    content: counter(place);
  }
  .table [aria-current='true'] {
    background: var(--night);
    color: var(--accent);
    font-weight: 700;
  }
  .table bdi {
    flex: 1;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .field {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    white-space: nowrap;
  }
  .field > :last-child {
    flex: 1;
    -webkit-user-select: text;
    user-select: text;
  }
  @container (max-height: 30rem) {
    .table {
      display: none;
    }
  }
  .table [aria-current='true'] {
    outline: 1px solid;
  }
  .letters {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 3px;
  }
  .letters button {
    min-width: 0;
    min-height: 2.2rem;
    padding: 0;
    border-radius: 8px;
    font-size: 0.8125rem;
  }
  .letters .wide {
    grid-column: span 2;
  }
  .gamepad .table li:nth-child(n + 4) {
    display: none;
  }
  dialog {
    width: min(58rem, 100vw - 1rem);
    max-width: none;
    max-height: calc(100dvh - 1rem);
    padding: clamp(0.5rem, 2.5vw, 1.25rem);
    border: 2px solid var(--accent);
    border-radius: 20px;
    background: var(--night);
    color: inherit;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #05060dcc;
  }
  dialog header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 0.25rem 0.75rem;
  }
  dialog h2 {
    font-size: 1.5rem;
  }
  .done {
    min-width: 6rem;
    border-color: var(--accent);
  }
  .pad {
    position: absolute;
    inset: auto var(--right) var(--bottom) var(--left);
    display: flex;
    align-items: end;
    justify-content: space-between;
    padding: clamp(0.4rem, 2.5cqh, 1.5rem) 0.9rem;
    pointer-events: none;
  }
  /* Hidden rather than removed, so that a pause does not move the game. */
  .cabinet:not(.playing) .pad {
    visibility: hidden;
  }
  .right-hand {
    flex-direction: row-reverse;
  }
  .arrows {
    display: grid;
    grid-template-areas: '. up .' 'left down right';
    gap: 4px;
  }
  .pad button {
    width: 64px;
    height: 64px;
    padding: 0;
    border: 2px solid var(--muted);
    border-radius: 20px;
    background: color-mix(in srgb, var(--panel) 65%, transparent);
    pointer-events: auto;
    touch-action: none;
  }
  .pad button:active {
    background: var(--accent);
    color: #0b0f1e;
  }
  .pad .up {
    grid-area: up;
  }
  .pad .left {
    grid-area: left;
    rotate: -90deg;
  }
  .pad .down {
    grid-area: down;
    rotate: 180deg;
  }
  .pad .right {
    grid-area: right;
    rotate: 90deg;
  }
  /* The game and its display move up, out of the thumbs' way. */
  .fixed:has(.pad) :is(canvas, .display) {
    align-self: start;
  }
  .fixed:has(.pad) .marquee {
    visibility: hidden;
  }
  @container (max-aspect-ratio: 13 / 10) {
    .fixed:has(.pad) .display {
      align-self: stretch;
    }
    .fixed:has(.pad) {
      --foot: 10rem;
    }
    .fill:has(.pad) canvas {
      height: calc(100% - 10.5rem);
    }
  }
  .badge {
    position: relative;
  }
  .badge i {
    position: absolute;
    top: 40%;
    left: 50%;
    width: 7px;
    height: 11px;
    background: hsl(calc(var(--turn) * 3turn) 95% 65%);
    opacity: 0;
    animation: confetti 1.1s 1.1s ease-out;
  }
  @keyframes confetti {
    from {
      opacity: 1;
      transform: rotate(calc(var(--turn) * 1turn)) translate(1rem) rotate(0);
    }
    70% {
      opacity: 1;
    }
    to {
      transform: rotate(calc(var(--turn) * 1turn)) translate(5rem) rotate(1.5turn);
    }
  }
  .more [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
  .more [aria-pressed='true']::before {
    content: '✓' / '';
  }
  .corner {
    position: absolute;
    top: 0;
    left: 0;
    grid-area: game;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin: 0.4rem;
    font-size: 0.75rem;
    pointer-events: none;
  }
  .marks {
    max-width: 14rem;
    padding: 0.1rem 0.7rem;
    overflow: hidden;
    border: 1px solid;
    border-radius: 1rem;
    background: var(--night);
    color: #ffc94d;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .corner button {
    padding: 0 0.7rem;
    border-color: #ffc94d;
    pointer-events: auto;
    touch-action: none;
  }
  .corner button[aria-pressed='true'] {
    background: #ffc94d;
    color: #0b0f1e;
  }
  @container (min-aspect-ratio: 13 / 10) {
    .fixed .corner {
      grid-area: marquee;
      flex-wrap: wrap;
      justify-content: end;
      inset: 0 0.6rem auto 0;
    }
  }
  .cabinet.replaying {
    --foot: 9.5rem;
  }
  .replaying .marquee {
    visibility: hidden;
  }
  @container (max-height: 36rem) {
    .cabinet:is(:not(.playing), :has(.corner)) .marquee {
      visibility: hidden;
    }
    .fixed.over .corner {
      grid-area: display;
    }
  }
  .replaying .overlay {
    animation: none;
  }
  .replaying .panel {
    padding-block: 0.5rem;
  }
  .replaying [type='range'] {
    flex: 1;
    min-width: 0;
    height: 44px;
    margin: 0;
  }
  .replaying .actions > * {
    flex: 1 1 auto;
    padding-inline: 0.6em;
  }
  @container (min-width: 44rem) {
    .fill.replaying {
      --foot: 5.5rem;
    }
    .fill.replaying .panel {
      grid-template-columns: 1fr auto;
      width: min(100%, 56rem);
    }
  }
  lilypad-settings {
    margin-bottom: 1rem;
  }
`;
