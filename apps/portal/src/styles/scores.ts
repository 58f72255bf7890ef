import { css } from 'lit';

export const scoresStyles = css`
  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    align-items: start;
    gap: 1.25rem;
  }
  .boards table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }
  .boards :is(th, td) {
    padding: 0.4rem 0.35rem;
    text-align: right;
  }
  .boards :is(th, td):nth-child(2) {
    width: 100%;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .boards th,
  .boards td:is(:first-child, :nth-child(n + 4)) {
    color: var(--muted);
    font-size: 0.75rem;
  }
  .boards td {
    border-top: 1px solid var(--line);
  }
  .boards td:nth-child(3) {
    font-weight: 700;
  }
  .boards tbody tr:first-child {
    color: var(--accent);
    font-weight: 700;
  }
`;
