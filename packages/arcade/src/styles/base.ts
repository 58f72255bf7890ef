import { css } from 'lit';

export const baseStyles = css`
  :root {
    --accent: var(--site-accent, #8cf06a);
    background: var(--night);
  }
  body {
    margin: 0;
  }
  :root:has(.play) {
    overflow: hidden;
    overscroll-behavior: none;
  }
  .play,
  .play > [tabindex] {
    position: fixed;
    inset: 0;
    height: 100%;
  }
  .play > [tabindex],
  h1[tabindex] {
    outline: none;
  }
  .message {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1.25rem;
    min-height: 70vh;
    padding: 1rem;
    text-align: center;
  }
  .message h1 {
    justify-content: center;
    color: var(--accent);
    font-size: clamp(1.5rem, 6vw, 2.5rem);
  }
`;
