import { playRecord, type RunRecord } from '@lilypad-arcade/engine';
import { isFurther } from '@lilypad-arcade/storage';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { newBrowser } from './browser.fixture.js';
import { climb, DAY, play, RIVAL } from './climb.fixture.js';
import { isRanked, type RunEvent } from './index.js';

type Browser = Awaited<ReturnType<typeof newBrowser>>;
type Tab = Awaited<ReturnType<Browser['open']>>;

/** A moment of a ranked run that a tab reached. It is `owed` once storage has had its chance. */
interface Moment {
  id: string;
  tab: Tab;
  name: string;
  score: number;
  tick: number;
  ended: boolean;
  owed: boolean;
}

const ACTIONS: Record<string, (tab: Tab) => unknown> = {
  play: ({ runs }) =>
    runs.phase === 'paused' ? runs.resume() : runs.phase === 'playing' || runs.start(),
  score: (tab) => (ACTIONS.play(tab), play(tab.runs, 'score', 'score')),
  wait: (tab) => (ACTIONS.play(tab), play(tab.runs, 130)),
  pause: (tab) => (ACTIONS.score(tab), tab.runs.pause()),
  die: (tab) => (ACTIONS.play(tab), play(tab.runs, 'die')),
  restart: ({ runs }) => runs.start(),
  startScreen: ({ runs }) => runs.prepare(),
  continue: ({ runs, kept }) =>
    runs.phase === 'ready' && kept.resumable && kept.resumeSave(kept.resumable),
  normal: ({ runs }) => runs.select({ kind: 'normal' }),
  daily: ({ runs }) => runs.select({ kind: 'daily', day: DAY }),
  practice: ({ runs }) => runs.select({ kind: 'practice', level: 1 }),
  challenge: ({ runs }) => runs.select({ kind: 'challenge', rival: RIVAL }),
  hear: ({ link }) => link.deliver(),
  fillDisk: ({ link }) => (link.fault = (call) => ['add', 'put'].includes(call) && 'full'),
  refuseScores: ({ link }) => (link.fault = (call) => call === 'add' && 'full'),
  drop: ({ link }) => (link.fault = () => 'closed'),
  mend: ({ link }) => (link.fault = () => false),
};
const COMMON = ['score', 'wait', 'pause', 'reload', 'reload', 'reload', 'mend', 'hear'];

const steps = fc.array(
  fc.record({
    place: fc.nat(1),
    action: fc.constantFrom(...Object.keys(ACTIONS), ...COMMON),
    /** Whether the next step comes before storage has answered. */
    hasty: fc.boolean(),
  }),
  { minLength: 10, maxLength: 60, size: 'max' },
);

class Model {
  readonly moments: Moment[] = [];
  readonly browser: Browser;

  constructor(browser: Browser) {
    this.browser = browser;
  }

  open(name: string): Tab {
    const tab = this.browser.begin({ name }).connect();
    tab.runs.subscribe((event: RunEvent) => {
      if (event.type !== 'checkpoint' && event.type !== 'over') return;
      const { run, metadata } = event;
      if (!isRanked(metadata)) return;
      const about = { id: metadata.id, tab, name, ended: event.type === 'over', owed: false };
      this.moments.push({ ...about, score: run.status.score, tick: run.tick });
    });
    return tab;
  }

  async check(tabs: Tab[]) {
    for (const moment of this.moments)
      moment.owed ||= tabs.includes(moment.tab) && !moment.tab.client.error;
    const { saves, scores } = this.browser.storage;
    const saved = await saves.list('climb');
    const scored = [
      ...(await scores.top('climb', 'calm', 999)),
      ...(await scores.top('climb', `calm:daily:${DAY}`, 999)),
    ];

    for (const moment of this.moments.filter(({ owed }) => owed)) {
      const points = scored.find(({ id }) => id === moment.id)?.score ?? -1;
      const save = saved.find(({ id }) => id === moment.id);
      const stillSaved = save !== undefined && !isFurther(moment, save);
      if (moment.ended) expect(points, 'no score is lost').toBeGreaterThanOrEqual(moment.score);
      else if (moment.score > 0)
        expect(stillSaved || points >= moment.score, 'no save is lost').toBe(true);
    }
    for (const { id, score, name } of scored) {
      const reached = this.moments.filter((moment) => moment.id === id && moment.score === score);
      expect(reached, 'no score is made up, or entered under a second id').not.toEqual([]);
      // A run that is given up is entered by whoever gives it up.
      if (reached.every(({ ended }) => ended))
        expect(reached.map((moment) => moment.name)).toContain(name);
    }
    for (const save of saved) {
      const ends = this.moments.filter(({ id, ended, owed }) => id === save.id && ended && owed);
      expect(
        ends.filter((end) => !isFurther(save, end)),
        'no run is both over and saved',
      ).toEqual([]);
    }
    expect(new Set(scored.map(({ id }) => id)).size).toBe(scored.length);
    for (const { record, snapshot } of saved) {
      expect(playRecord(climb, record as RunRecord).snapshot()).toEqual(snapshot);
    }
  }
}

test('two tabs, reloads and failing storage lose and double no score and no furthest save', async () => {
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      vi.clearAllTimers();
      const model = new Model(await newBrowser());
      const tabs = [model.open('Tab 0'), model.open('Tab 1')];
      for (const { place, action, hasty } of script) {
        if (action === 'reload') {
          tabs[place].runs.pause();
          await Promise.resolve();
          tabs[place].close();
          tabs[place] = model.open(`Tab ${place}`);
        } else ACTIONS[action](tabs[place]);
        if (hasty) continue;
        await model.browser.idle();
        await model.check(tabs);
      }

      for (const tab of tabs) ACTIONS.mend(tab);
      await model.browser.idle();
      for (const { runs } of tabs) runs.pause();
      vi.runOnlyPendingTimers();
      await model.browser.settle();
      expect(tabs.map(({ client }) => client.error)).toEqual([undefined, undefined]);
      await model.check(tabs);
      const [first, second] = tabs.map(({ runs }) => runs);
      if (first.id === second.id && first.phase === 'paused' && second.phase === 'paused') {
        expect(first.run?.snapshot(), 'neither tab stays behind').toEqual(second.run?.snapshot());
      }
    }),
    { seed: 1, numRuns: Number(process.env.MODEL_RUNS ?? 200) },
  );
});
