import { css, type CSSResult } from 'lit';

/** A run's result, the table and the name field. */
export const scoreStyles: CSSResult = css`
  .final {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 12px;
    font-size: clamp(1.3em, 4.5cqh, 2.2em);
  }
  .badge {
    position: relative;
    padding: 0.2em 0.7em;
    border-radius: 1em;
    background: #ffc94d;
    color: #0b0f1e;
    font-size: max(14px, 0.4em);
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
    font-size: 0.875em;
    counter-reset: place;
  }
  .table li {
    display: flex;
    gap: 0.7em;
    padding: 0.15em 0.7em;
    border-radius: 8px;
  }
  .table li::before {
    color: var(--muted);
    counter-increment: place;
    content: counter(place);
  }
  .table [aria-current='true'] {
    outline: 1px solid;
    background: var(--night);
    color: var(--accent);
    font-weight: 700;
  }
  .table bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .table b {
    flex: none;
    margin-inline-start: auto;
  }
  @container (max-height: 30em) {
    .table {
      display: none;
    }
  }
  .name {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  /* In the field, Enter confirms the name. */
  .name:focus-within ~ .actions kbd {
    opacity: 0.25;
  }
  .reminder {
    font-size: max(12px, 0.75em);
  }
  .letters {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 3px;
  }
  .letters button {
    min-width: 0;
    min-height: 2.2em;
    padding: 0;
    border-radius: 8px;
    font-size: 0.8125em;
  }
  .letters .wide {
    grid-column: span 2;
  }
  .gamepad .table li:nth-child(n + 4) {
    display: none;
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
      transform: rotate(calc(var(--turn) * 1turn)) translate(1em) rotate(0);
    }
    70% {
      opacity: 1;
    }
    to {
      transform: rotate(calc(var(--turn) * 1turn)) translate(5em) rotate(1.5turn);
    }
  }
`;
