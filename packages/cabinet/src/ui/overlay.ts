import type { GatedRunManager, RunError, RunManager } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import type { Feature } from '../feature.js';
import { inMode } from '../game-modes.js';
import { PAUSE } from '../input/bindings.js';
import type { Intent } from '../input/intents.js';
import { msg, str } from '../localize.js';
import { AssetError } from '../rendering/asset-loader.js';
import { actionButton } from './buttons.js';
import { withDetail } from './detail.js';
import { lettering } from './lettering.js';
import type { MoreChoices } from './more.js';
import { modesTemplate, startTemplate, type StartProps } from './start.js';
import { warningNote } from './warning.js';

export interface OverlayProps extends StartProps {
  runs: GatedRunManager;
  features: readonly Feature[];
  featuresFailed: boolean;
  /** Whether a run must stand still until the features arrive. */
  held: boolean;
  inputLocked: boolean;
  more: MoreChoices;
  send: (intent: Intent) => void;
}

/** What covers the game while it is not being played. */
export function overlayTemplate(props: OverlayProps): unknown {
  const { runs, features, more, send } = props;
  if (runs.phase === 'playing')
    return props.held
      ? html`<div part="overlay" class="overlay">
          <div part="panel" class="panel">${warningNote(msg('Loading…'))}</div>
        </div>`
      : nothing;
  const exit = actionButton('exit', msg('Exit'), () => send('exit'));
  const ready = runs.phase === 'ready';
  const added = (part: 'details' | 'actions' | 'buttons' | 'notes'): unknown =>
    runs.error && part !== 'notes' && !ready
      ? nothing
      : features.map((feature) => feature[part]?.());
  return html`
    <div part="overlay" class="overlay" ?inert=${props.inputLocked}>
      <div part="panel" class="panel">
        ${message(props)} ${added('details')}
        ${runs.waiting ? warningNote(msg('Loading the ghost…')) : nothing}
        ${runs.run || runs.error ? nothing : warningNote(msg('Loading…'))}
        <div class="actions">${actions(props)}${ready ? added('actions') : exit}</div>
        ${
          ready
            ? html`<div class="more quiet"><slot name="start"></slot>${exit}${more.button()}</div>
                ${more.list(added('buttons'))}`
            : html`<div class="more">
                ${added('buttons')}${actionButton('start-screen', msg('Start screen'), () => runs.prepare())}
              </div>`
        }
        ${added('notes')}
        ${props.featuresFailed ? warningNote(msg('Scores are not being saved. Part of the game did not load. Reload the page to try again.')) : nothing}
      </div>
    </div>
  `;
}

function message(props: OverlayProps): TemplateResult {
  const { game, runs } = props;
  const ending =
    runs.phase === 'over' &&
    runs.guard(() => inMode(game, runs.mode).describeEnd?.(runs.run?.state));
  if (runs.error) {
    return html`<h2>${lettering(msg('Out of order'))}</h2>
      <p role="alert">${describeError(runs.error, runs)}</p>
      ${runs.error.code === 'not-loaded' && !runs.run ? modesTemplate(props) : nothing}`;
  }
  if (runs.phase === 'ready') return startTemplate(props);
  if (runs.phase === 'paused') return html`<h2>${lettering(msg('Paused'))}</h2>`;
  return html`
    <h2>
      ${props.replace('heading') ?? lettering(runs.run?.status.outcome === 'won' ? msg('You win!') : msg('Game over'))}
    </h2>
    ${ending ? html`<p>${ending}</p>` : nothing}
  `;
}

function describeError({ code, cause }: RunError, { phase }: RunManager): unknown {
  if (cause instanceof AssetError)
    return msg(str`The file ${cause.file} did not load. Reload the page to try again.`);
  if (code === 'not-loaded')
    return msg('Part of the game did not load. Reload the page to try again.');
  // It names the option and its range, for whoever wrote the page or the link.
  if (code === 'bad-option')
    return withDetail(msg('The page or its link has a mistake.'), (cause as RangeError).message);
  return phase === 'paused'
    ? msg(
        'The game stopped because of an error. Your last save is kept: continue it from the start screen.',
      )
    : msg('The game stopped because of an error.');
}

function actions({ runs, controls, send, replace }: OverlayProps): unknown {
  if (runs.error) return nothing;
  const main = (name: string, label: unknown, key = ''): TemplateResult =>
    actionButton(
      name,
      label,
      () => send('proceed'),
      { keyboard: key, gamepad: 'A', touch: '' }[controls.device],
    );
  if (runs.phase === 'ready') return main('play', msg('Play'), msg('Space'));
  if (runs.phase === 'over')
    return main('restart', replace('restart') ?? msg('Restart'), msg('Enter'));
  return [
    main('resume', msg('Resume'), controls.labelsOf(PAUSE)[0]),
    actionButton('restart', msg('Restart'), () => send('restart')),
  ];
}
