import type { Standing } from '@lilypad-arcade/runs';
import { css, html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { msg, str } from '../../localize.js';

export const gapStyles: CSSResult = css`
  .marks.gap {
    display: flex;
    align-items: center;
    gap: 0.4em;
    color: var(--text);
    font-variant-numeric: tabular-nums;
  }
  .gap b {
    font-size: 1.4em;
    line-height: 1.1;
  }
  .gap svg {
    width: 1.2em;
    height: 1.2em;
    fill: currentColor;
  }
  @container (min-width: 60em) and (min-height: 40em) {
    .marks.gap {
      font-size: 1.4em;
    }
  }
  .gap.ahead {
    color: #8cf06a;
  }
  .gap.behind {
    color: #ff9aa8;
  }
`;

/** The gap in points, with a word on a ghost that cannot be seen. */
export function gapTemplate({ gap, otherLevel, finished }: Standing): TemplateResult {
  const [side, sign] = sideOf(gap);
  const note = finished
    ? msg('Finished', { desc: "The ghost's run has ended." })
    : otherLevel && msg(str`On level ${otherLevel}`, { desc: 'Where the ghost is.' });
  return html`<p part="gap" class="marks gap ${side}">
    <b dir="ltr">${sign}${Math.abs(gap)}</b>
    <svg role="img" aria-label=${msg('Ghost')} viewBox="0 0 16 16">
      <path fill-rule="evenodd" d="M2 15V7a6 6 0 0 1 12 0v8l-3-2-3 2-3-2zM5 6v3h2V6zm4 0v3h2V6z" />
    </svg>
    ${note || nothing}
  </p>`;
}

function sideOf(gap: number): [name: string, sign: string] {
  if (gap === 0) return ['', '±'];
  return gap > 0 ? ['ahead', '+'] : ['behind', '−'];
}
