import { changedOptions } from '../run-setup.js';
import { ExtraController } from './extra-controller.js';

/** Remembers the highest level reached, from which later runs may start. */
export class ProgressController extends ExtraController {
  reached = 1;

  protected override connect(): void {
    void this.load();
  }

  hostUpdate(): void {
    const { game, play } = this.machine;
    const { run } = play;
    if (!run || run.status.level <= this.reached) return;
    // A level counts only if it was played up to, and only if a run can start there.
    const { level } = run.status;
    const earned =
      this.extras.entry.ranked ||
      (run.options.level <= this.reached &&
        changedOptions(game, run).every((name) => name === 'level'));
    if (!earned || !game.rules.options.level.accepts(level)) return;
    this.reached = level;
    void this.extras.storage.use(({ progress }) => progress?.reach(game.rules.id, level));
  }

  async load(): Promise<void> {
    const { game, host } = this.machine;
    const stored = await this.extras.storage.use(({ progress }) => progress?.get(game.rules.id));
    if (stored && game.rules.options.level.accepts(stored)) this.reached = stored;
    host.requestUpdate();
  }
}
