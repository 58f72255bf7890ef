import { defineMessage, str, type Message } from '@lilypad-arcade/cabinet/localize';
import type { UpgradeId } from '../rules/upgrades/ids.js';

/** What a card says. A name has room for about 12 characters, and shrinks beyond that. */
export interface CardWords {
  name: string;
  /** What one more of it does. */
  does: Message;
  price?: string;
}

/** The words of every card. */
export const WORDS: Readonly<Record<UpgradeId, CardWords>> = {
  tadpoles: {
    name: defineMessage('Tadpoles'),
    does: defineMessage('Every serve has two more balls.'),
  },
  frogspawn: {
    name: defineMessage('Frogspawn'),
    does: defineMessage('A ball hatches from every 25th brick that breaks.'),
  },
  fork: {
    name: defineMessage('Fork', { desc: 'An upgrade: as in a road.' }),
    does: defineMessage('Every sixth return splits the ball in two.'),
  },
  company: {
    name: defineMessage('Company', { desc: 'An upgrade: not being alone.' }),
    does: defineMessage('A ball that is alone for 8 seconds is joined by another.'),
  },
  schooling: {
    name: defineMessage('Schooling', { desc: 'An upgrade: as fish do.' }),
    does: defineMessage('Every serve has one more ball, and balls hit harder together.'),
  },
  flood: {
    name: defineMessage('Flood'),
    does: defineMessage('Every serve has four more balls.'),
    price: defineMessage('The paddle is a tenth narrower.'),
  },

  peashooter: {
    name: defineMessage('Peashooter'),
    does: defineMessage('Hold fire to shoot pairs of bolts. Bolts knock a falling ball back up.'),
  },
  salute: {
    name: defineMessage('Salute', { desc: 'An upgrade: a volley of guns.' }),
    does: defineMessage('Every return fires a row of bolts. Bolts knock a falling ball back up.'),
  },
  stinger: {
    name: defineMessage('Stinger', { desc: 'An upgrade: as on a wasp.' }),
    does: defineMessage('Each ball fires a bolt upwards once a second.'),
  },
  sentry: {
    name: defineMessage('Sentry'),
    does: defineMessage('Twice a second, a bolt rises from under a brick.'),
  },
  echo: {
    name: defineMessage('Echo'),
    does: defineMessage('The paddle fires a bolt whenever a ball hits a brick.'),
  },
  hailstorm: {
    name: defineMessage('Hailstorm'),
    does: defineMessage('Hold fire to shoot a stream of bolts.'),
    price: defineMessage('Balls are a tenth faster.'),
  },

  marshGas: {
    name: defineMessage('Marsh Gas'),
    does: defineMessage('Six bricks of every wall turn into bombs.'),
  },
  hotHead: {
    name: defineMessage('Hot Head'),
    does: defineMessage('One in five of the bricks that a ball breaks explodes.'),
  },
  firecracker: {
    name: defineMessage('Firecracker'),
    does: defineMessage('Every tenth hit explodes, however hard the brick.'),
  },
  lightning: {
    name: defineMessage('Lightning'),
    does: defineMessage('A spark leaps from every fifth broken brick, and breaks another.'),
  },
  thunder: {
    name: defineMessage('Thunder'),
    does: defineMessage('Every fifth bounce off an edge of the field blows up a brick.'),
  },
  powderKeg: {
    name: defineMessage('Powder Keg'),
    does: defineMessage('Most bricks that a ball breaks explode.'),
    price: defineMessage('You lose a life, but never your last.'),
  },

  ironBall: {
    name: defineMessage('Iron Ball'),
    does: defineMessage('Each hit of a ball counts as three.'),
  },
  cleaver: {
    name: defineMessage('Cleaver'),
    does: defineMessage('Every hit also strikes the bricks to the left and right.'),
  },
  comet: {
    name: defineMessage('Comet'),
    does: defineMessage('After every fifth return, balls burn through bricks for a moment.'),
  },
  lanterns: {
    name: defineMessage('Lanterns'),
    does: defineMessage('The fireflies come sooner, and reach further.'),
  },
  landslide: {
    name: defineMessage('Landslide'),
    does: defineMessage('A quarter of every wall is gone before you serve.'),
    price: defineMessage('Those bricks score no points.'),
  },
  meteor: {
    name: defineMessage('Meteor'),
    does: defineMessage('Balls burn through bricks for a round’s first second.'),
    price: defineMessage('Walls lose their own good bonuses.'),
  },

  broadLeaf: {
    name: defineMessage('Broad Leaf'),
    does: defineMessage('The paddle is a fifth wider.'),
  },
  stillWater: {
    name: defineMessage('Still Water'),
    does: defineMessage('Balls are an eighth slower.'),
  },
  bark: {
    name: defineMessage('Bark', { desc: 'An upgrade: as on a tree.' }),
    does: defineMessage('Every brick that breaks mends a little of the paddle’s wear.'),
  },
  net: {
    name: defineMessage('Net', { desc: 'An upgrade: a safety net.' }),
    does: defineMessage('A floor saves your last ball twice, and is then gone.'),
  },
  newSkin: {
    name: defineMessage('New Skin'),
    does: defineMessage('You gain a life for every four rounds that you clear.'),
  },
  rampart: {
    name: defineMessage('Rampart'),
    does: defineMessage('The paddle is half as wide again.'),
    price: defineMessage('Bricks and bonuses score 30% less.'),
  },

  luckyDip: {
    name: defineMessage('Lucky Dip'),
    does: defineMessage('Every wall hides five more good bonuses.'),
  },
  magnet: {
    name: defineMessage('Magnet'),
    does: defineMessage('Good bonuses drift to the paddle, and last longer.'),
  },
  nestEgg: {
    name: defineMessage('Nest Egg'),
    does: defineMessage(str`A round that you clear without losing a life pays ${10_000}.`),
  },
  allIn: {
    name: defineMessage('All In', { desc: 'An upgrade: as in poker.' }),
    does: defineMessage('Bricks and bonuses score triple.'),
    price: defineMessage('It is lost when you lose a life.'),
  },
  roulette: {
    name: defineMessage('Roulette'),
    does: defineMessage('Every 15th brick drops a bonus, maybe a life.'),
    price: defineMessage('One in four of them is bad.'),
  },
  wildCard: {
    name: defineMessage('Wild Card'),
    does: defineMessage('You gain two upgrades, unseen.'),
    price: defineMessage('The paddle is a tenth narrower.'),
  },
};
