import { css, type CSSResult } from 'lit';

/** The seats, the players' numbers, the result, and a touch screen that two share. */
export const versusStyles: CSSResult = css`
  .mark {
    flex: none;
    width: 1em;
    height: 1em;
    fill: var(--player);
    vertical-align: -0.14em;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
  }
  .seat {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.3em;
    padding: 0.5em 0.4em 0.4em;
    border: 2px dashed color-mix(in srgb, var(--player) 55%, var(--panel));
    border-radius: 14px;
    background: var(--night);
  }
  .seat.taken {
    border: 2px solid var(--player);
    background: color-mix(in srgb, var(--player) 14%, var(--night));
    animation: sit 0.3s ease-out;
  }
  .seat.lost {
    border-color: var(--warning);
  }
  @keyframes sit {
    40% {
      scale: 1.06;
    }
  }
  .seat p {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.15em;
    min-height: 3.2em;
    color: var(--muted);
    font-size: max(14px, 0.875em);
  }
  .touch .seat p {
    min-height: 2.95em;
  }
  .seat :is(kbd, b) {
    color: var(--text);
  }
  .key-groups,
  .seat .keys {
    display: inline-flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .key-groups,
  .seat .keys:has(.round) {
    gap: 2px 0.4em;
  }
  .seat .round {
    border-radius: 1em;
  }
  .seat button {
    padding: 0 0.3em;
    font-size: max(13px, 0.8125em);
  }
  .touch .empty button {
    border: 2px solid var(--player);
  }
  .strength {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.3em;
  }
  .strength > span {
    flex: 1 100%;
  }
  .strength label {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 44px;
    font-size: max(14px, 0.875em);
    font-weight: 700;
    cursor: pointer;
  }
  .strength input {
    margin: 0;
  }
  /* On a small screen the seats need the room, if Play is to stay in view. */
  @container (max-height: 46em) {
    .panel:has(.seats) .modes small {
      display: none;
    }
    .panel:has(.seats) .modes label {
      flex-basis: 0;
    }
  }
  @container (max-height: 38em) {
    .ready .panel:has(.seats) {
      --gap: 0.35em;
      font-size: 0.875em;
    }
    .ready .panel:has(.seats) h2 {
      font-size: 1.2em;
    }
  }
  @container (max-height: 30em) {
    .seat {
      grid-template: auto / auto 1fr auto;
      align-items: center;
      padding: 0.2em 0.3em 0.2em 0.6em;
    }
    .strength > span {
      flex: 4 8em;
    }
  }

  /* The players are in the order of their seats, in any language. */
  .display dl:has(.player) {
    direction: ltr;
  }
  .display .player dt {
    color: var(--text);
  }
  .display .player dd,
  .player dd span {
    display: flex;
    align-items: baseline;
    gap: 0 0.3em;
  }
  .display .player dd {
    column-gap: 0.6em;
    color: var(--player);
  }
  .player small {
    color: var(--muted);
    font-size: max(11px, 0.5em);
    font-weight: 700;
  }
  @container (max-width: 30em) {
    .display dl:has(.player) {
      grid-template-columns: minmax(0, 1fr);
    }
    .display .player dt {
      min-width: 8.4em;
    }
  }
  @container (min-aspect-ratio: 13 / 10) {
    .fixed .player {
      grid-column: span 2;
    }
    .fixed .display .player dd {
      flex-wrap: wrap;
    }
    .fixed .player span:last-child b {
      font-size: 1.35em;
    }
  }

  .winner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 0;
    color: var(--player);
    font-size: 0.85em;
  }
  .winner .mark {
    font-size: 1.3em;
  }
  .far-end {
    order: -1;
    rotate: 180deg;
  }
  .far-end .mark {
    display: none;
  }
  .tally {
    display: grid;
    gap: 0.4em;
    padding: 0.6em;
    border-radius: 12px;
    background: var(--night);
  }
  .tally .final {
    color: var(--text);
    font-size: 1.4em;
  }
  .tally i {
    width: 0.4em;
    border-top: 0.14em solid var(--muted);
  }

  /* Each end gets half of the room that is left over. */
  .fixed.thumbs:has(.two-ends) canvas {
    align-self: center;
  }
  .pad.left-right {
    flex-direction: column-reverse;
    align-items: center;
    gap: 4px;
    padding-inline: 0;
  }
  .pad.left-right button {
    min-width: 48px;
    height: 48px;
  }
  .pad.left-right > :has(button) {
    margin: 0;
    padding: 0;
  }
  .seat-1.left-right {
    right: 50%;
  }
  .seat-2.left-right {
    left: 50%;
  }
  .seat-2.bottom-top {
    top: calc(var(--top) + var(--bar));
    bottom: auto;
  }
`;
