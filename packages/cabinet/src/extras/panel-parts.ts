import { html, nothing, type TemplateResult } from 'lit';
import { actionButton } from '../templates/buttons.js';
import type { Choice } from './entry.js';
import type { Extras } from './index.js';
import { levelChoiceTemplate } from './level-choice.js';
import { resultTemplate } from './result.js';

/** What goes above a panel's main buttons. */
export function aboveActions(extras: Extras): unknown {
  const { phase, run } = extras.machine.play;
  if (!run) return nothing;
  if (phase === 'ready') return [termsTemplate(extras), levelChoiceTemplate(extras)];
  return phase === 'over' ? resultTemplate(extras) : nothing;
}

/** The lesser buttons below them. */
export function moreActions({
  machine,
  entry,
  saves,
  replay,
  sharing,
  settingsDialog,
}: Extras): unknown {
  const { play, focus } = machine;
  const button = (label: string, action: () => void): TemplateResult =>
    actionButton(machine, label, action);
  const toggle = (label: string, choice: Choice): TemplateResult => {
    const chosen = entry.choice === choice;
    return html`<button
      part="button"
      aria-pressed=${chosen}
      @click=${focus.handBack(() => entry.choose(chosen ? 'normal' : choice))}
    >
      ${label}
    </button>`;
  };
  const settings = button('Settings', () => settingsDialog.open());
  const startScreen = button('Start screen', () => play.prepare());

  if (play.phase === 'paused') return [startScreen, settings];
  if (play.phase === 'over') {
    return [
      button('Last seconds', () => replay.open('last moments')),
      button('Watch replay', () => replay.open('whole run')),
      sharing.available ? button('Challenge a friend', () => void sharing.share()) : nothing,
      startScreen,
    ];
  }
  if (machine.ownScene || !play.run) return settings;
  const { unfinished } = saves;
  return [
    unfinished ? button('Continue', () => saves.carryOn(unfinished)) : nothing,
    toggle('Daily challenge', 'daily'),
    toggle('Practice', 'practice'),
    settings,
  ];
}

/** What goes at a panel's foot. */
export function notes({ storage, sharing }: Extras): unknown {
  return [
    sharing.render(),
    storage.problem
      ? html`<p class="note warning" role="status">
          Scores are not being saved. ${storage.problem}
        </p>`
      : nothing,
  ];
}

/** What sets the run apart, in a corner of the game. */
export function cornerTemplate({
  machine,
  entry,
  rewind,
}: Extras): TemplateResult | typeof nothing {
  const { kind, rival } = entry.ticket;
  const marks = [
    kind === 'practice' && 'Practice',
    kind === 'daily' && 'Daily',
    rival && `Beat ${rival.score}`,
    entry.slowed && 'Slowed',
  ].filter(Boolean);
  if (marks.length === 0 || machine.play.phase === 'ready') return nothing;
  return html`<div class="corner">
    <p part="marks" class="marks">${marks.join(' · ')}</p>
    ${rewind.render()}
  </div>`;
}

function termsTemplate({ entry }: Extras): TemplateResult | typeof nothing {
  const { kind, day, rival } = entry.ticket;
  const say = (words: unknown): TemplateResult =>
    html`<p class="warning" role="status">${words}</p>`;
  if (rival)
    return say(
      html`<bdi>${rival.name}</bdi> scored ${rival.score} on this very run. Can you beat that?`,
    );
  if (kind === 'daily')
    return say(`The daily challenge of ${day}: the same run for everyone, with its own table.`);
  if (kind === 'practice')
    return say('Practice: rewind up to 10 seconds, even from a death. Not ranked.');
  return entry.linkProblem
    ? html`<p class="warning" role="alert">${entry.linkProblem}</p>`
    : nothing;
}
