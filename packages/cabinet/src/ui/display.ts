import type { RunManager } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import { canGoFullscreen } from '../host/fullscreen.js';
import type { Intent } from '../input/intents.js';
import { msg } from '../localize.js';
import type { SettingsController } from '../settings/controller.js';
import { handBack } from './buttons.js';
import { icon } from './icons.js';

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
  return html`
    <div part="display" class="display" role="group" aria-label=${msg('Display region')}>
      <dl id="readings"></dl>
      <div class="tools" ?inert=${inputLocked}>
        <button
          part="button mute-button"
          aria-label=${msg('Mute')}
          title=${msg('Mute')}
          aria-pressed=${muted}
          @click=${handBack(() => settings.change({ muted: !muted }))}
        >
          ${icon(muted ? 'muted' : 'sound')}
        </button>
        ${
          canGoFullscreen()
            ? html`<button
                part="button fullscreen-button"
                aria-label=${msg('Fullscreen')}
                title=${msg('Fullscreen')}
                aria-pressed=${fullscreen}
                @click=${handBack(() => send('fullscreen'))}
              >
                ${icon(fullscreen ? 'shrink' : 'expand')}
              </button>`
            : nothing
        }
        <button
          part="button pause-button"
          aria-label=${msg('Pause')}
          title=${msg('Pause')}
          ?disabled=${runs.phase !== 'playing'}
          @click=${handBack(() => send('pause'))}
        >
          ${icon('pause')}
        </button>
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
