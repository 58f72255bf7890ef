import { css } from 'lit';

export const siteStyles = css`
  .site {
    --gutter: clamp(0.75rem, 3vw, 2.5rem);
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    background: radial-gradient(90% 55% at 50% 0, var(--site-haze, #221c52), transparent) 0 0 / 100%
      min(100%, 100rem) no-repeat;
    overflow: clip;
  }
  .site > header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem 1rem;
    width: min(100%, 82rem);
    margin: auto;
    padding: clamp(0.5rem, 2.4vh, 1.5rem) var(--gutter);
  }
  .site > footer {
    position: relative;
    padding: 1rem var(--gutter);
    text-align: center;
    font-size: 0.75rem;
  }
  .logo {
    display: flex;
    align-items: center;
    gap: 0.4em;
    color: var(--accent);
    font-size: clamp(1.4rem, min(4.4vh, 6vw), 2.4rem);
    text-decoration: none;
    border-radius: 12px;
  }
  .logo img {
    width: 2em;
    height: 2em;
    flex: none;
    object-fit: contain;
    transition: translate 0.25s cubic-bezier(0.3, 2.2, 0.6, 1);
  }
  .logo:hover img {
    translate: 0 -0.2em;
  }
  .name {
    display: grid;
    justify-items: start;
    gap: 0.2em;
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  .name > * {
    display: flex;
    max-width: 100%;
    line-height: 1.05;
    filter: drop-shadow(0 0 0.3em color-mix(in srgb, currentColor 60%, transparent));
  }
  .name > * + * {
    color: var(--site-second, #ff6fb5);
    font-size: 0.56em;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
  }
  nav a {
    display: grid;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 clamp(0.5rem, 1.5vw, 1.1rem);
    border-radius: 22px;
    color: var(--muted);
    font-weight: 700;
    text-decoration: none;
  }
  nav a:hover {
    color: var(--text);
  }
  nav [aria-current='page'] {
    background: var(--site-raised, #2b2f5c);
    color: var(--text);
  }
  @media (max-width: 36rem) and (orientation: portrait) {
    .site > header {
      justify-content: center;
      padding-block: 0.5rem;
    }
    .logo {
      font-size: 1.4rem;
    }
    nav {
      flex: 100%;
      justify-content: center;
      font-size: clamp(0.75rem, 3.6vw, 1rem);
    }
    nav a {
      padding-inline: clamp(0.25em, 6vw - 1rem, 0.45em);
    }
  }
  .contrast .site {
    background: none;
  }
  .message img {
    object-fit: contain;
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1.5rem;
    width: min(100%, 82rem);
    margin: 0 auto;
    padding: 1rem var(--gutter);
  }
  .narrow {
    max-width: 64rem;
  }
  .live {
    display: contents;
  }
  .page h1 {
    font-size: clamp(1.5rem, 5vw, 2rem);
  }
  /* The editor needs the window's whole height, so its title moves up beside the logo. */
  @media (min-width: 68rem) {
    .workbench {
      position: relative;
      padding-block: 0;
    }
    .workbench h1 {
      position: absolute;
      bottom: calc(100% + clamp(1.2rem, 4.8vh, 3rem));
      inset-inline-start: 38%;
      translate: -50%;
      font-size: 1.35rem;
    }
    [dir='rtl'] .workbench h1 {
      translate: 50%;
    }
    .workbench + footer {
      padding-block: 0.5rem;
    }
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1rem;
    padding: clamp(0.9rem, 2vw, 1.4rem);
    border: 1px solid var(--line);
    border-top: 4px solid var(--accent);
    border-radius: 18px;
    background: var(--panel);
  }
  .card h2 {
    color: var(--accent);
    font-size: 1.25rem;
  }
  .card h3 {
    font-size: 1rem;
  }
`;
