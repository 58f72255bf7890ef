import { css, type CSSResult } from 'lit';

/** A finished run's result. */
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
  .field,
  .name {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    white-space: nowrap;
  }
  .field select,
  .name input {
    flex: 1;
    -webkit-user-select: text;
    user-select: text;
  }
  @container (max-height: 30rem) {
    .table {
      display: none;
    }
  }
`;
