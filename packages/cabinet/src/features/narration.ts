import type { Status } from '@lilypad-arcade/engine';
import type { RunManager } from '@lilypad-arcade/runs';
import type { Feature } from '../feature.js';
import { inMode } from '../game-modes.js';
import type { Game } from '../game.js';
import type { CabinetHost } from '../host/properties.js';
import { defineMessage, str, translate, useLocale, type Message } from '../localize.js';

/** Tells a screen reader what a mode has to say of this moment of play, or else of levels and lives. */
export function narration(
  host: CabinetHost,
  { game, runs }: { game: Game; runs: RunManager },
): Feature {
  let last: Status | undefined;
  let news: Message | undefined;
  let narrated: string | undefined;
  const narrate = (): string | undefined =>
    runs.run && inMode(game, runs.mode).narrate?.(runs.run.state);

  runs.subscribe((event) => {
    if (event.type === 'start' || event.type === 'resume' || event.type === 'rewind')
      [last, news] = [runs.run && { ...runs.run.status }, undefined];
    if (event.type !== 'tick') return;
    const status = { ...event.run.status };
    const latest = last && newsOf(last, status);
    [last, news] = [status, latest ?? news];
    // Another element may have rendered last, in another language.
    useLocale(host.locale);
    if (latest || narrate() !== narrated) host.requestUpdate();
  });
  return {
    replace(piece) {
      if (piece !== 'news' || runs.phase !== 'playing') return undefined;
      narrated = narrate();
      return narrated ?? (news && translate(news));
    },
  };
}

function newsOf(last: Status, { level, lives }: Status): Message | undefined {
  if (level !== last.level) return defineMessage(str`Level ${level}`);
  if (lives < last.lives) return defineMessage(str`Life lost, ${lives} left`);
  if (lives > last.lives) return defineMessage(str`Extra life, ${lives} now`);
  return undefined;
}
