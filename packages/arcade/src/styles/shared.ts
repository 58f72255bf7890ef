import { css } from 'lit';

/** What a score server adds to the pages. */
export const sharedStyles = css`
  .boards.shared {
    grid-template-columns: minmax(0, 1fr);
  }
  .boards.shared > * {
    max-width: none;
  }
  .shared .card:has(.sides) {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  .sides {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 1.5rem 2.5rem;
  }
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1rem;
    outline: none;
  }
  .card .side > h3 {
    padding: 0.45rem 0.8rem;
    border-radius: 10px;
    background: var(--night);
    font-size: 0.8125rem;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .card .side:first-child > h3 {
    background: color-mix(in srgb, var(--accent) 18%, var(--night));
  }
  .rank {
    color: var(--accent);
    font-size: 0.875rem;
  }
  .boards .own {
    background: color-mix(in srgb, var(--accent) 9%, transparent);
    box-shadow: inset 3px 0 var(--accent);
  }
  [dir='rtl'] .boards .own {
    box-shadow: inset -3px 0 var(--accent);
  }
  .you {
    display: inline-block;
    padding: 0 0.5em;
    border: 1px solid;
    border-radius: 1em;
    font-size: 0.75rem;
    font-weight: 700;
  }
  .removal {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    padding: 0.75rem;
    border: 1px solid var(--warning);
    border-radius: 12px;
    font-size: 0.875rem;
  }
  .removal p {
    flex: 100%;
  }
  .removal button {
    flex: auto;
  }
  .refusal {
    flex: 100%;
    text-align: center;
  }
`;
