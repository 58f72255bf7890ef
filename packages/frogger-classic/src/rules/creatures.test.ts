import { expect, test } from 'vitest';
import { RHYTHM, rhythmTick, snakeOffset, strikes } from './creatures.js';
import { emptyScene } from './scene.fixture.js';

function ride(...thing: Parameters<ReturnType<typeof emptyScene>['place']>) {
  const scene = emptyScene();
  scene.place(...thing);
  return scene;
}

test('some turtles dive, after a warning of over a second; half sunk is still safe', () => {
  const scene = ride(7, 'turtles', 336, 144, -0.5, 'dives');
  scene.placeFrog(7);
  scene.wait(71);
  expect(scene.deaths()).toEqual([]);
  expect(scene.cues).toContainEqual({ type: 'dive' });
  scene.wait(1);
  expect(scene.deaths()).toEqual(['dive']);
});

test('turtles are safe again as soon as they rise', () => {
  const scene = ride(7, 'turtles', 336, 144, 0, 'dives');
  scene.wait(RHYTHM.strike - 1);
  scene.placeFrog(7);
  scene.wait(RHYTHM.calm - RHYTHM.strike);
  expect(scene.deaths()).toEqual([]);
});

test.each([
  [-90, []],
  [52, []],
  [54, ['jaws']],
  [100, ['jaws']],
  [110, ['water']],
])(
  "an alligator's back is safe and its jaws kill: %i from its middle gives %j",
  (offset, deaths) => {
    const scene = ride(11, 'alligator', 336, 192, 0.5);
    scene.placeFrog(11, 336 + offset);
    scene.wait(1);
    expect(scene.deaths()).toEqual(deaths);
  },
);

test('a snake on the middle stage kills a frog that it reaches, and the stage carries nothing', () => {
  const scene = ride(6, 'snake', 436, 76, -1);
  scene.placeFrog(6);
  // Its nose touches the frog's body after 49 ticks.
  scene.wait(49);
  expect(scene.deaths()).toEqual([]);
  expect(scene.state.frog.x).toBe(336);
  scene.wait(8);
  expect(scene.deaths()).toEqual(['snake']);
});

test('a snake patrols its log from end to end, and kills what it meets', () => {
  const scene = ride(9, 'log', 336, 288, 0, 'snake');
  const log = scene.state.lanes[9]!.things[0]!;
  const offsets = Array.from({ length: 1000 }, (_, tick) => snakeOffset(log, tick));
  expect([Math.min(...offsets), Math.max(...offsets)].map(Math.round)).toEqual([-106, 106]);
  scene.placeFrog(9);
  scene.wait(120);
  expect(scene.deaths()).toEqual([]);
  scene.wait(30);
  expect(scene.deaths()).toEqual(['snake']);
});

test.each([
  [-60, ['otter']],
  [-44, []],
  [70, []],
])('an otter snaps at the back end of its log, after a warning: %i gives %j', (offset, deaths) => {
  const scene = ride(8, 'log', 336, 144, 0.5, 'otter');
  scene.placeFrog(8, 336 + offset);
  scene.wait(71);
  expect(scene.deaths()).toEqual([]);
  expect(scene.cues).toContainEqual({ type: 'otter' });
  scene.wait(60);
  expect(scene.deaths()).toEqual(deaths);
});

test('a look ahead never misses a strike', () => {
  const thing = ride(7, 'turtles', 336, 144, 0, 'dives').state.lanes[7]!.things[0]!;
  const missed = [];
  for (let tick = 0; tick < RHYTHM.calm; tick++) {
    for (let ahead = 0; ahead < RHYTHM.calm; ahead++) {
      if (strikes(thing, tick + ahead, 0) && !strikes(thing, tick, ahead))
        missed.push([rhythmTick(thing, tick), ahead]);
    }
  }
  expect(missed).toEqual([]);
});
