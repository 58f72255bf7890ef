import type { RunManager } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import { canGoFullscreen } from '../host/fullscreen.js';
import type { Intent } from '../input/intents.js';
import { msg } from '../localize.js';
import type { SettingsController } from '../settings/controller.js';
import { handBack } from './buttons.js';
import { icon, type IconName } from './icons.js';

export interface DisplayProps {
  runs: RunManager;
  settings: SettingsController;
  fullscreen: boolean;
  inputLocked: boolean;
  send: (intent: Intent) => void;
}

/** The display region: the score and its kin, and the buttons that are always at hand. */
export function displayTemplate(props: DisplayProps): TemplateResult {
  const { runs, settings, fullscreen, inputLocked, send } = props;
  const { muted } = settings.values;
  const tool = (
    name: string,
    label: string,
    face: IconName,
    action: () => void,
    pressed?: boolean,
  ): TemplateResult =>
    html`<button
      part="button ${name}-button"
      aria-label=${label}
      title=${label}
      aria-pressed=${pressed ?? nothing}
      ?disabled=${name === 'pause' && runs.phase !== 'playing'}
      @click=${handBack(action)}
    >
      ${icon(face)}
    </button>`;
  return html`
    <div part="display" class="display" role="group" aria-label=${msg('Display region')}>
      <dl id="readings"></dl>
      <div class="tools" ?inert=${inputLocked}>
        ${tool('mute', msg('Mute'), muted ? 'muted' : 'sound', () => settings.change({ muted: !muted }), muted)}
        ${canGoFullscreen() ? tool('fullscreen', msg('Fullscreen'), fullscreen ? 'shrink' : 'expand', () => send('fullscreen'), fullscreen) : nothing}
        ${tool('pause', msg('Pause'), 'pause', () => send('pause'))}
      </div>
    </div>
  `;
}

/** The numbers. They are rendered by themselves, since a score ticks up frame after frame. */
export function readingsTemplate(
  readings: Record<'score' | 'highScore' | 'level' | 'lives', number>,
): TemplateResult[] {
  return [
    reading('score', msg('Score'), readings.score),
    reading('high-score', msg('High score'), readings.highScore),
    reading('level', msg('Level'), readings.level),
    reading('lives', msg('Lives'), readings.lives),
  ];
}

function reading(part: string, label: string, value: number): TemplateResult {
  return html`<div class=${part}>
    <dt>${label}</dt>
    <dd part=${part}>${value}</dd>
  </div>`;
}
