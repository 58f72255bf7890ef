import { html, type TemplateResult } from 'lit';
import type { Machine } from '../machine.js';
import { icon } from './icons.js';

/** The display region: the score and its kin, and the buttons that are always at hand. */
export function displayTemplate(machine: Machine): TemplateResult {
  const { settings, fullscreen, focus, play } = machine;
  const { muted } = settings.values;
  return html`
    <div part="display" class="display" role="group" aria-label="Display region">
      <dl id="readings"></dl>
      <div class="tools" ?inert=${play.deaf}>
        <button
          part="button"
          aria-label="Mute"
          title="Mute"
          aria-pressed=${muted}
          @click=${focus.handBack(() => settings.change({ muted: !muted }))}
        >
          ${icon(muted ? 'muted' : 'sound')}
        </button>
        <button
          part="button"
          aria-label="Fullscreen"
          title="Fullscreen"
          aria-pressed=${fullscreen.active}
          @click=${focus.handBack(() => fullscreen.toggle())}
        >
          ${icon(fullscreen.active ? 'shrink' : 'expand')}
        </button>
        <button
          part="button"
          aria-label="Pause"
          title="Pause"
          ?disabled=${play.phase !== 'playing'}
          @click=${focus.handBack(() => play.pause())}
        >
          ${icon('pause')}
        </button>
      </div>
    </div>
  `;
}

/** The numbers. They are rendered by themselves, since a score ticks up frame after frame. */
export function readingsTemplate({ readout, ownScene, extras }: Machine): TemplateResult[] {
  const best = ownScene ? ownScene.highScore : extras?.scores.best;
  return [
    reading('score', 'Score', readout.score),
    reading('high-score', 'High score', Math.max(best ?? 0, readout.score)),
    reading('level', 'Level', readout.level),
    reading('lives', 'Lives', readout.lives),
  ];
}

function reading(part: string, label: string, value: number): TemplateResult {
  return html`<div class=${part}>
    <dt>${label}</dt>
    <dd part=${part}>${value}</dd>
  </div>`;
}
