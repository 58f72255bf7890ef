import type { RunRecord } from '@lilypad-arcade/engine';
import {
  canChallenge,
  challengeQuery,
  MAX_LINK_LENGTH,
  packRun,
  UNNAMED,
  type RunManager,
} from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import { html, nothing } from 'lit';
import type { Feature } from '../feature.js';
import { copyText } from '../host/clipboard.js';
import { pageLink } from '../host/link-making.js';
import type { CabinetHost } from '../host/properties.js';
import { msg } from '../localize.js';
import { actionButton } from '../ui/buttons.js';
import { linkField } from './link-field.js';

interface SharingSetup {
  runs: RunManager;
  settings: { readonly values: Settings };
}

/** Makes the link with which a friend plays the same run, to beat its score and race its ghost. */
export function sharing(host: CabinetHost, { runs, settings }: SharingSetup): Feature {
  /** The id of the run whose link is on show. */
  let shown: string | undefined;
  let record: RunRecord | undefined;
  let copied: string | undefined;

  function currentLink(): string {
    const { seed = 0, status } = runs.run ?? {};
    const name = settings.values.playerName || UNNAMED;
    const challenge = {
      game: runs.rules.id,
      mode: runs.mode,
      seed,
      score: status?.score ?? 0,
      name,
      rulesVersion: record?.rulesVersion,
    };
    const linkWith = (race?: string): string =>
      (host.makeLink ?? pageLink)(challengeQuery(challenge, race));
    const withRun =
      record &&
      JSON.stringify(record).length <= MAX_LINK_LENGTH &&
      linkWith(packRun({ name, record, day: runs.terms.day }));
    return withRun && withRun.length <= MAX_LINK_LENGTH ? withRun : linkWith();
  }

  async function share(): Promise<void> {
    // A run with no record was continued from older rules, and cannot be played again as it was.
    record = runs.run?.record();
    const link = currentLink();
    shown = runs.id;
    host.requestUpdate();
    void host.updateComplete.then(() =>
      host.renderRoot.querySelector('#link')?.scrollIntoView({ block: 'nearest' }),
    );
    if (await copyText(link)) copied = link;
    host.requestUpdate();
  }

  return {
    buttons: () =>
      runs.phase === 'over' && canChallenge(runs.terms)
        ? actionButton('challenge', msg('Challenge a friend'), () => void share())
        : nothing,
    notes() {
      if (runs.phase !== 'over' || shown !== runs.id || runs.error) return nothing;
      const link = currentLink();
      return html`
        <div id="link" class="field">
          ${linkField(msg('Challenge link'), link, copied === link)}
        </div>
      `;
    },
  };
}
