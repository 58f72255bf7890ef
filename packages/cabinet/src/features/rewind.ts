import { createRewinder, type RunManager } from '@lilypad-arcade/runs';
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { Feature } from '../feature.js';
import { REWIND } from '../input/bindings.js';
import type { Controls } from '../input/controls.js';
import { refuseFocus } from '../input/refuse-focus.js';
import { msg } from '../localize.js';

interface RewindSetup {
  runs: RunManager;
  controls: Pick<Controls, 'device' | 'labelsOf'>;
  renderer: { readonly showsRealRun: boolean };
}

/** Runs time backwards in practice, for as long as its key or button is held. */
export function rewinding(
  host: LitElement,
  { runs, controls, renderer }: RewindSetup,
): Feature & { button: () => TemplateResult | typeof nothing } {
  let progress = 1;
  const startRewind = createRewinder(runs, (share) => {
    if (share !== progress) host.requestUpdate();
    progress = share;
  });
  const isAvailable = (): boolean => runs.canRewind && renderer.showsRealRun;

  function start(): void {
    host.focus({ preventScroll: true });
    progress = 1;
    runs.guard(startRewind);
  }

  function hold(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    start();
  }

  return {
    intercept(intent) {
      if (intent === 'rewind' && isAvailable()) start();
      return intent === 'rewind';
    },
    button() {
      if (!isAvailable()) return nothing;
      const [key] = controls.device === 'touch' ? [] : controls.labelsOf(REWIND);
      return html`
        <button
          part="button rewind-button"
          tabindex="-1"
          aria-pressed=${runs.rewinding}
          @pointerdown=${hold}
          @lostpointercapture=${() => runs.stopRewind()}
          @mousedown=${refuseFocus}
        >
          ${msg('Hold to rewind')}${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
        </button>
        ${runs.rewinding && progress < 1 ? html`<p class="marks"><progress aria-label=${msg('Loading…')} value=${progress}></progress></p>` : nothing}
      `;
    },
  };
}
