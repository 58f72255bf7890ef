import { FAMILIES } from '@lilypad-arcade/arkanoid/rules';
import type { Cabinet } from '../support/cabinet.js';
import { setRounds } from '../support/chain-reaction.js';
import { expect, test as base } from '../support/languages/proofreader.js';
import { stage, type Moment } from '../support/languages/staging.js';

const PLACE = { x: 260, y: 300, points: 200 };

const test = base.extend<{
  start: (id: string, query?: string) => Promise<Cabinet>;
  /** Checks the canvas through these moments. Among its lines must be the `expected` ones, translated. */
  proofread: (game: Cabinet, moments: Moment[], expected: string[]) => Promise<void>;
}>({
  start: ({ openGame }, use) =>
    use(async (id, query) => {
      const game = await openGame(id, query);
      await begin(game);
      return game;
    }),
  proofread: ({ page, proofreader }, use) =>
    use(async (game, moments, expected) => {
      const act = async () => {
        await stage(game, ...moments);
        const drawn = (await page.evaluate<string[]>('[...canvasText.keys()]')).map(consonants);
        const missing = expected.filter((line) => !drawn.includes(consonants(line)));
        if (!process.env.TOUR_LANGUAGE) expect(missing).toEqual([]);
      };
      await proofreader.translated(expected[0], act, game.canvas);
    }),
});

/** What English and the pseudo-language have in common. */
function consonants(text: string) {
  return text.toUpperCase().replace(/[^A-Z]|[AEIOUY]/g, '');
}

async function begin(game: Cabinet) {
  await game.whenLoaded();
  await game.press('Space');
  await game.advance(2);
}

const states = (...changes: object[]): Moment[] => changes.map((state) => ({ state }));

test('Frogger-simple, alone and in a match', async ({ start, proofread }) => {
  await proofread(await start('frogger-simple'), [], ['Level 1']);

  const wins = ['finish', 'lead', 'hits', 'toss'].map((by) => ({
    phase: 'result',
    result: { winner: 0, by },
  }));
  await proofread(
    await start('frogger-simple', 'mode=versus'),
    states(
      { players: { 0: { crossings: 2 } } },
      { players: { 1: { crossings: 2 } } },
      { phase: 'race', ticksLeft: 1e5 },
      ...wins,
      { scroll: 36, players: [{ island: 10 }, { island: 10 }] },
    ),
    ['Crossing 1', 'Match point', 'The decider', 'Go!', 'Dead heat. Fewer hits wins!', 'Finish'],
  );
});

test('Frogger-classic, alone', async ({ start, proofread }) => {
  const deaths = 'vehicle water wall edge grass occupied time dive jaws lurker snake otter'.split(
    ' ',
  );
  const cues = [
    { type: 'bonus', for: 'fly', ...PLACE },
    { type: 'bonus', for: 'lady', ...PLACE },
    { type: 'extra-life' },
  ];
  await proofread(
    await start('frogger-classic'),
    [
      { state: { timeLeftTicks: 60 }, cues },
      ...states(
        ...Array.from({ length: 11 }, (_, index) => ({ level: index + 2 })),
        ...[...deaths, 'cleared'].map((reason) => ({ interlude: { reason, elapsedTicks: 20 } })),
      ),
    ],
    [
      'Time',
      'Hurry!',
      'Lady',
      'Extra life!',
      'Level 12: Faster still',
      'Out of time',
      'All five home!',
    ],
  );
});

test('Frogger-classic, in a match', async ({ start, proofread }) => {
  await proofread(
    await start('frogger-classic', 'mode=versus'),
    [
      { cues: [{ type: 'claim', player: 0, home: 0, deadHeat: true }] },
      ...states(
        { round: 2, phaseTicks: 20 },
        { phase: 'count', litHome: 4 },
        { owners: [0] },
        { owners: [0, 0] },
        { players: { 0: { levels: 1 } } },
        { phase: 'race' },
        { phaseTicks: 16 * 60 },
        { phase: 'count', phaseTicks: 20, tick: 1e5 },
        ...['claim', 'cheer', 'end'].map((phase) => ({ phase, victor: 1 })),
        { decidedBy: 'clock' },
      ),
    ],
    [
      'Homes',
      'Dead heat!',
      'Level point',
      'Go!',
      'Every free home is open!',
      'Sudden death: any home wins',
      'Time! Player 2 takes the match',
    ],
  );
});

test('Arkanoid, from a round’s banner to the ending', async ({ start, proofread }) => {
  const kinds = ['slow', 'catch', 'enlarge', 'disrupt', 'laser', 'break', 'player'];
  const cues = [
    ...kinds.map((kind) => ({ type: 'capsule', kind, ...PLACE })),
    ...['wear', 'swarm', 'extra-life'].map((type) => ({ type, ...PLACE })),
  ];
  await proofread(
    await start('arkanoid'),
    [
      { state: { roundTicks: 60, exit: 1 } },
      { state: { level: 5 }, cues },
      { state: { interlude: { after: 'clear', ticksLeft: 50 } } },
    ],
    ['First Light', 'Round 1', 'Exit', 'Disrupt', 'Returns chip the paddle', 'Cleared!'],
  );
  await proofread(
    await start('arkanoid', 'level=33'),
    states(
      { roundTicks: 60 },
      { boss: { damage: 99 }, interlude: { after: 'victory', ticksLeft: 1 } },
    ),
    ['The Heron King', 'The pond is free!', 'Long live the frog'],
  );
});

test('Arkanoid, with a player’s level and every bonus', async ({
  openGame,
  proofread,
  proofreader,
}) => {
  const game = await openGame('arkanoid');
  await setRounds(game, [{ name: 'Lily Pad', author: 'Ada', layout: 'W', bonuses: 'E' }]);
  await begin(game);
  proofreader.names.push('Lily Pad', 'Ada');
  const bonuses = '012 345 EPB SCM XLW GAT JNQ FDR HUZ OY'.split(' ').map((kinds) => ({
    cues: Array.from(kinds, (kind) => ({ type: 'bonus', kind, ...PLACE })),
  }));
  await proofread(
    game,
    [{ state: { roundTicks: 60 } }, ...bonuses],
    ['by Ada', 'Longer paddle', 'Any bonus'],
  );
});

test('Arkanoid, with every upgrade’s card', async ({ start, proofread, proofreader }) => {
  const game = await start('arkanoid', 'mode=upgrades');
  const ids = Object.values(FAMILIES).flat();
  const choice = { cursor: 1, tilt: 0, aim: null, ticks: 99, calmTicks: 0, takenTicks: null };
  const deals = Array.from({ length: ids.length / 3 }, (_, deal) => ({
    choice: { ...choice, offers: ids.slice(3 * deal, 3 * deal + 3) },
  }));
  await proofread(
    game,
    states(...deals, { level: 19, held: { roulette: 2 }, choice: { calmTicks: 99 } }),
    [
      'Take one',
      'Tadpoles',
      'Wild Card',
      'Price',
      'You have 2',
      'Let go for a moment',
      'Next: the Heron King. Break his nest!',
    ],
  );
  await proofreader.inspect('a card, read out', game.part('cabinet').locator('[aria-live]'));
});

test('Arkanoid, in a match', async ({ start, proofread }) => {
  const cues = [
    ...['drop', 'save', 'heat'].map((type) => ({ type })),
    ...['enlarge', 'laser', 'disrupt', 'fire', 'guard'].map((kind) => ({ type: 'power', kind })),
  ];
  await proofread(
    await start('arkanoid', 'mode=versus'),
    [
      ...cues.map((cue) => ({ cues: [{ ...cue, ...PLACE, player: 0 }] })),
      ...states(
        {
          round: 2,
          phaseTicks: 40,
          ticksLeft: 600,
          grid: { name: 'Two Koi' },
          players: { 0: { goals: 4 } },
        },
        { phase: 'goal', victor: 0 },
        { phase: 'ending' },
      ),
    ],
    ['Player 2', 'Ball lost', 'Guard', 'Two Koi', 'Match point', 'Time 10', 'Goal!', 'Winner!'],
  );
});

/** The canvas at 12 by 12, which a move of less than a tick hardly changes. */
function thumbnailOf(game: Cabinet) {
  return game.canvas.evaluate((canvas: HTMLCanvasElement) => {
    const copy = new OffscreenCanvas(12, 12).getContext('2d')!;
    copy.imageSmoothingQuality = 'high';
    copy.drawImage(canvas, 0, 0, 12, 12);
    return [...copy.getImageData(0, 0, 12, 12).data];
  });
}

for (const [id, query, line] of [
  ['frogger-simple', 'mode=versus', 'Crossing 1'],
  ['frogger-classic', 'mode=versus', 'Three homes win a level'],
  ['arkanoid', 'level=33', 'The Heron King'],
]) {
  test(`a pause in ${id} is drawn in another language, and then as it was`, async ({
    page,
    start,
    proofread,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const game = await start(id, `seed=1&${query}`);
    await game.advance(20);
    await game.press('p');
    const before = await thumbnailOf(game);
    await proofread(game, [], [line]);
    const changes = (await thumbnailOf(game)).map((value, at) => Math.abs(value - before[at]));
    expect(Math.max(...changes)).toBeLessThan(12);
  });
}
