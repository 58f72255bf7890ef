import type { RunManager } from '@lilypad-arcade/runs';
import type { Feature } from '../feature.js';
import { inMode } from '../game-modes.js';
import type { Game } from '../game.js';
import type { CabinetHost } from '../host/properties.js';
import { useLocale } from '../localize.js';

/** Tells a screen reader what a mode has to say of this moment of play, in place of the usual news. */
export function narration(
  host: CabinetHost,
  { game, runs }: { game: Game; runs: RunManager },
): Feature {
  let spoken: string | undefined;
  const words = (): string | undefined =>
    runs.phase === 'playing' && runs.run
      ? inMode(game, runs.mode).narrate?.(runs.run.state)
      : undefined;

  runs.subscribe(({ type }) => {
    if (type !== 'tick') return;
    // Another element may have rendered last, in another language.
    useLocale(host.locale);
    if (words() !== spoken) host.requestUpdate();
  });
  return { replace: (piece) => (piece === 'news' ? (spoken = words()) : undefined) };
}
