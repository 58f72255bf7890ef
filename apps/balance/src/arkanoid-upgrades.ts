import { createModelPlayer, withChoices } from '@lilypad-arcade/arkanoid/model-player';
import { FAMILIES, rules, type UpgradeState } from '@lilypad-arcade/arkanoid/rules';
import { createRandom, TICKS_PER_SECOND, type Run } from '@lilypad-arcade/engine';
import { SKILLS, type Skill } from '@lilypad-arcade/engine/model-player';
import { endings, percent, playOut, quantile, seeds, type Report, type Row } from './report.js';
import { mean, worthOf, type Estimate, type Trial } from './worth.js';

/** A card that was taken, and how the run stood then. */
interface Decision {
  offers: readonly string[];
  taken: string;
  level: number;
  lives: number;
  score: number;
  /** How long the next round took, if it was cleared. */
  nextTicks?: number;
}

interface Played {
  status: Run['status'];
  tick: number;
  picks: Decision[];
  /** How many of each cue there were. */
  cues: Record<string, number>;
  peakBalls: number;
}

/** A family's row needs fewer runs than the worth of one upgrade does. */
const FAMILY_SHARE = 0.25;
/** Keeps the logarithm of no further points finite. */
const FEW_POINTS = 5000;

/** Plays a run, taking a card of the favourite family where there is one, and else any. */
function play(skill: Skill, seed: number, favourites: readonly string[] = []): Played {
  const random = createRandom(~seed);
  const pickCard = (offers: readonly string[]): number => {
    const favourite = offers.findIndex((id) => favourites.includes(id));
    return favourite < 0 ? random.integer(0, offers.length - 1) : favourite;
  };
  const played = { picks: [] as Decision[], cues: {} as Played['cues'], peakBalls: 0 };
  let standing = { level: 1, lives: 0, score: 0 };
  const { status, tick } = playOut(
    rules,
    (setup) => withChoices(createModelPlayer(setup), pickCard),
    {
      skill,
      seed,
      options: { mode: 'upgrades' },
      onTick(run, cues: readonly { type: string }[]) {
        const { choice, balls, roundTicks } = run.state as UpgradeState;
        played.peakBalls = Math.max(played.peakBalls, balls.length);
        for (const { type } of cues) {
          played.cues[type] = (played.cues[type] ?? 0) + 1;
          const last = played.picks.at(-1);
          if (type === 'clear' && last) last.nextTicks = roundTicks;
          // Before any price is paid.
          if (type === 'offer') standing = run.status;
          if (type === 'take' && choice) {
            const { offers, cursor } = choice;
            played.picks.push({ ...standing, offers, taken: offers[cursor] ?? '' });
          }
        }
      },
    },
  );
  return { status, tick, ...played };
}

function summary(runs: readonly Played[]): Row {
  const won = runs.filter(({ status }) => status.outcome === 'won');
  const minutes = won.map(({ tick }) => tick / TICKS_PER_SECOND / 60);
  const scores = runs.map(({ status }) => status.score);
  return {
    ...endings(runs),
    Wins: percent(runs, (run) => won.includes(run)),
    'Minutes to win':
      won.length > 0
        ? [0.1, 0.9].map((share) => quantile(minutes, share).toFixed(1)).join(' to ')
        : '',
    'Median score': quantile(scores, 0.5).toLocaleString('en'),
  };
}

function familyRow(family: string, runs: readonly Played[]): Row {
  const perMinute = (type: string): number =>
    Math.round(
      mean(runs.map(({ cues, tick }) => ((cues[type] ?? 0) * TICKS_PER_SECOND * 60) / tick)),
    );
  const { Wins = '', Minutes = '', 'Median score': score = '' } = summary(runs);
  return {
    Family: family,
    Wins,
    Minutes,
    'Median score': score,
    'Peak balls': Math.round(mean(runs.map(({ peakBalls }) => peakBalls))),
    'Shots a minute': perMinute('laser'),
    'Blasts a minute': perMinute('blast'),
    'Bonuses a minute': perMinute('bonus'),
  };
}

function worthRows(byModel: readonly (readonly Played[])[]): Row[] {
  const worth = (
    measure: (run: Played, pick: Decision) => number | undefined,
  ): ((id: string) => Estimate) =>
    worthOf(
      byModel.flatMap((runs, model) =>
        runs.flatMap((run) =>
          run.picks.map((pick): Trial => ({
            ...pick,
            stratum: `${model} ${pick.level} ${pick.lives}`,
            outcome: measure(run, pick),
          })),
        ),
      ),
    );
  const wins = worth(({ status }) => Number(status.outcome === 'won'));
  const points = worth(({ status }, { score }) =>
    Math.log(Math.max(status.score - score, FEW_POINTS)),
  );
  const time = worth((_, { nextTicks }) => nextTicks && Math.log(nextTicks));
  const picks = byModel.flat().flatMap((run) => run.picks);
  return Object.entries(FAMILIES).flatMap(([family, ids]) =>
    ids.map((id) => ({
      Family: family,
      Upgrade: id,
      Taken: picks.filter(({ taken }) => taken === id).length,
      Wins: hundredths(wins(id)),
      'Later points': hundredths(points(id)),
      'Next round’s time': hundredths(time(id)),
    })),
  );
}

function hundredths({ value, error }: Estimate): string {
  if (!Number.isFinite(value + error)) return '';
  const rounded = Math.round(100 * value);
  return `${rounded > 0 ? '+' : ''}${rounded} ± ${Math.round(100 * error)}`;
}

/** How long runs of mode `upgrades` last, how each family plays, and what each upgrade is worth. */
export const report: Report = (count) => {
  const models = Object.entries(SKILLS).map(([name, skill], model) => ({
    name,
    runs: seeds(count).map((seed) => play(skill, model * count + seed)),
  }));
  const familySeeds = seeds(Math.ceil(count * FAMILY_SHARE));
  return {
    'Arkanoid upgrades: cards taken at random': models.map(({ name, runs }) => ({
      Model: name,
      ...summary(runs),
    })),
    [`A regular player who favours one family, ${familySeeds.length} runs each`]: Object.entries(
      FAMILIES,
    ).map(([family, ids]) =>
      familyRow(
        family,
        familySeeds.map((seed) => play(SKILLS.regular, seed, ids)),
      ),
    ),
    'Taking an upgrade rather than another card, in percent ± one standard error': worthRows(
      models.map(({ runs }) => runs),
    ),
  };
};
