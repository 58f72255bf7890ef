import { css } from 'lit';

/** One machine of the hall: its sign, screen, controls and base. */
export const machineStyles = css`
  .machine {
    position: relative;
    display: grid;
    grid-template: auto auto auto 1fr / minmax(0, 1fr);
    flex: 1;
    border-radius: 1.3em 1.3em 0.5em 0.5em;
    color: var(--site-light, inherit);
    text-decoration: none;
    transition: translate 0.2s;
    scroll-margin-block: 2.5rem;
  }
  .machine:is(:hover, :focus-visible) {
    --glow: color-mix(in srgb, var(--accent) 60%, transparent);
    translate: 0 -0.6em;
    outline-offset: 0.6em;
  }
  [data-device='touch'] .machine {
    outline: none;
  }
  .sign {
    position: relative;
    display: grid;
    place-content: center;
    height: 5.4em;
    padding: 0 4.2em;
    border: 0.2em solid var(--accent);
    border-radius: 1.3em 1.3em 0.5em 0.5em;
    background: radial-gradient(
      70% 130% at 50% 50%,
      color-mix(in srgb, var(--accent) 30%, var(--dark)),
      var(--dark)
    );
    box-shadow:
      0 0 2.6em var(--glow),
      inset 0 0 1.2em var(--glow);
    color: color-mix(in srgb, var(--accent) 55%, white);
    font-size: 1em;
    text-align: center;
  }
  /* For a title that the arcade's capitals cannot spell. */
  .sign > span:not(:has(svg)) {
    margin: 0 -1.5em;
    font-size: calc(1.9em * var(--fit));
    line-height: 1.1;
    overflow-wrap: anywhere;
    text-shadow: 0 0 0.4em var(--accent);
  }
  .sign > span {
    display: grid;
    justify-content: center;
  }
  .sign .lettering {
    justify-content: center;
    font-size: calc(1.65em * var(--fit));
    filter: drop-shadow(0 0 0.25em var(--accent));
  }
  .bezel,
  .base {
    margin: 0 0.7em;
    border-inline: 0.3em solid color-mix(in srgb, var(--accent) 75%, var(--dark));
    background: var(--body);
  }
  .bezel {
    display: grid;
    place-items: center;
    height: 23.2em;
    padding: 0.8em;
    background: linear-gradient(#05060d, var(--body) 30%);
    box-shadow: 0 0 3em -0.6em var(--glow);
    container-type: size;
  }
  .bezel canvas {
    --shape: 0.84;
    width: min(100cqw, 100cqh * var(--shape));
    height: min(100cqh, 100cqw / var(--shape));
    background: #05060d;
    outline: 0.3em solid #05060d;
  }
  .deck {
    position: relative;
    direction: ltr;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    height: 4.2em;
    margin: 0 -0.3em;
    padding: 0 1.6em;
    border-bottom: 0.6em solid color-mix(in srgb, var(--accent) 60%, var(--dark));
    background: linear-gradient(var(--site-machine, #1d2346), var(--site-deck, #333c70));
    clip-path: polygon(
      1em 0,
      calc(100% - 1em) 0,
      100% calc(100% - 0.6em),
      100% 100%,
      0 100%,
      0 calc(100% - 0.6em)
    );
  }
  .deck i {
    width: 1.6em;
    height: 1.2em;
    border-radius: 50%;
    background: var(--site-accent, #4fd8ff);
    box-shadow: 0 0.25em #0b0f1e;
  }
  .deck i:last-child {
    background: #f2f5ff;
  }
  .deck .stick {
    width: 3.8em;
    height: 3.1em;
    border-radius: 0;
    box-shadow: none;
    transform-origin: 50% 85%;
    transition: rotate 0.2s;
    background:
      radial-gradient(circle at 50% 28%, var(--accent) 0.8em, transparent 0.85em),
      linear-gradient(#c9d0ee 0 0) 50% 60% / 0.3em 2em no-repeat,
      radial-gradient(1.2em 0.45em at 50% 82%, #0b0f1e 95%, transparent);
  }
  .machine:is(:hover, :focus-visible) .stick {
    rotate: 14deg;
  }
  .start {
    margin: 0 auto;
    padding: 0.2em 1em;
    border-radius: 1em;
    background: var(--accent);
    box-shadow: 0 0.25em #0b0f1e;
    color: #0b0f1e;
    font-size: 1.1em;
    font-weight: 800;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  .base {
    display: grid;
    align-content: space-between;
    gap: 0.7em;
    padding: 1em 1.1em;
    border-bottom: 0.7em solid #05060d;
    background: linear-gradient(#05060d, var(--body) 1.2em);
    text-align: center;
  }
  .base p {
    font-size: max(0.8125rem, 0.9em);
  }
  .base .best {
    justify-self: center;
    min-width: 11em;
    min-height: 2em;
    padding: 0.3em 0.9em;
    border-radius: 0.5em;
    background: #05060d;
    color: var(--accent);
    font-weight: 700;
  }
  .best small {
    display: block;
    color: var(--site-light, var(--muted));
    font-size: max(0.6875rem, 0.85em);
    font-weight: 400;
  }
  /* On a phone, where a machine's words need more lines, its screen gives way. */
  @media (max-width: 46rem), (max-height: 32rem) {
    .machine {
      grid-template-rows: auto minmax(0, 23.2em) auto 1fr;
      max-height: var(--row-height);
    }
    .bezel {
      height: auto;
    }
    .machine:is(:hover, :focus-visible) {
      translate: none;
      outline-offset: 0.3em;
    }
    .sign {
      padding: 0 3.6em;
    }
    .sign .lettering {
      font-size: calc(1.7em * var(--fit));
    }
    .deck {
      height: max(4.2em, 1.75rem);
      padding: 0 1.2em;
    }
    .start {
      padding: 0 0.7em;
      font-size: max(0.6875rem, 1.1em);
      letter-spacing: 0;
    }
    .base {
      align-content: center;
      padding: 0.6em 0.3em;
    }
    .base p {
      font-size: 0.75rem;
      line-height: 1.25;
    }
    .base .how-to {
      display: none;
    }
    .base .best {
      font-size: clamp(0.6875rem, var(--size) / 13, 0.875rem);
      width: 100%;
      min-width: 0;
      min-height: 1.65em;
      padding: 0.2em 0;
    }
  }
  @media (max-width: 46rem) and (min-height: 50rem) {
    .base {
      align-content: space-between;
    }
    .base .how-to {
      display: block;
    }
  }
`;
