import { css } from 'lit';
import { adoptStyles } from './styles/adopt.js';

adoptStyles(css`
  body > [aria-busy] {
    cursor: progress;
  }
  body > [aria-busy]::before {
    content: '';
    position: fixed;
    inset: 0 0 auto;
    z-index: 9;
    height: 6px;
    background: var(--accent);
    transform-origin: left;
    animation: awaiting 8s 0.25s cubic-bezier(0, 0.9, 0.2, 1) both;
  }
  @keyframes awaiting {
    from {
      scale: 0 1;
    }
    to {
      scale: 0.95 1;
    }
  }
`);

/** A page stays until the next has arrived, which may take a while, so it shows a bar once it is left. */
export function showWaitingAfter(visit: AbortSignal): void {
  visit.addEventListener('abort', () =>
    document.querySelector('body > div')?.setAttribute('aria-busy', 'true'),
  );
}
