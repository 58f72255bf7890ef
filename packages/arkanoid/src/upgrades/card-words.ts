import type { UpgradeId } from '../rules/upgrades/ids.js';

/** What a card says. */
export interface CardWords {
  name: string;
  /** What one more of it does. */
  does: string;
  price?: string;
}

/** The words of every card. */
export const WORDS: Readonly<Record<UpgradeId, CardWords>> = {
  tadpoles: { name: 'Tadpoles', does: 'Every serve has two more balls.' },
  frogspawn: { name: 'Frogspawn', does: 'A ball hatches from every 25th brick that breaks.' },
  fork: { name: 'Fork', does: 'Every sixth return splits the ball in two.' },
  company: { name: 'Company', does: 'A ball that is alone for 8 seconds is joined by another.' },
  schooling: {
    name: 'Schooling',
    does: 'Every serve has one more ball, and balls hit harder together.',
  },
  flood: {
    name: 'Flood',
    does: 'Every serve has four more balls.',
    price: 'The paddle is a tenth narrower.',
  },

  peashooter: {
    name: 'Peashooter',
    does: 'Hold fire to shoot pairs of bolts. Bolts knock a falling ball back up.',
  },
  salute: {
    name: 'Salute',
    does: 'Every return fires a row of bolts. Bolts knock a falling ball back up.',
  },
  stinger: { name: 'Stinger', does: 'Each ball fires a bolt upwards once a second.' },
  sentry: { name: 'Sentry', does: 'Twice a second, a bolt rises from under a brick.' },
  echo: { name: 'Echo', does: 'The paddle fires a bolt whenever a ball hits a brick.' },
  hailstorm: {
    name: 'Hailstorm',
    does: 'Hold fire to shoot a stream of bolts.',
    price: 'Balls are a tenth faster.',
  },

  marshGas: { name: 'Marsh Gas', does: 'Six bricks of every wall turn into bombs.' },
  hotHead: { name: 'Hot Head', does: 'One in five of the bricks that a ball breaks explodes.' },
  firecracker: { name: 'Firecracker', does: 'Every tenth hit explodes, however hard the brick.' },
  lightning: {
    name: 'Lightning',
    does: 'A spark leaps from every fifth broken brick, and breaks another.',
  },
  thunder: {
    name: 'Thunder',
    does: 'Every fifth bounce off an edge of the field blows up a brick.',
  },
  powderKeg: {
    name: 'Powder Keg',
    does: 'Most bricks that a ball breaks explode.',
    price: 'You lose a life, but never your last.',
  },

  ironBall: { name: 'Iron Ball', does: 'Each hit of a ball counts as three.' },
  cleaver: {
    name: 'Cleaver',
    does: 'Every hit also strikes the bricks to the left and right.',
  },
  comet: {
    name: 'Comet',
    does: 'After every fifth return, balls burn through bricks for a moment.',
  },
  lanterns: { name: 'Lanterns', does: 'The fireflies come sooner, and reach further.' },
  landslide: {
    name: 'Landslide',
    does: 'A quarter of every wall is gone before you serve.',
    price: 'Those bricks score no points.',
  },
  meteor: {
    name: 'Meteor',
    does: 'Balls burn through bricks for a round’s first second.',
    price: 'Walls lose their own good bonuses.',
  },

  broadLeaf: { name: 'Broad Leaf', does: 'The paddle is a fifth wider.' },
  stillWater: { name: 'Still Water', does: 'Balls are an eighth slower.' },
  bark: { name: 'Bark', does: 'Every brick that breaks mends a little of the paddle’s wear.' },
  net: { name: 'Net', does: 'A floor saves your last ball twice, and is then gone.' },
  newSkin: { name: 'New Skin', does: 'You gain a life for every four rounds that you clear.' },
  rampart: {
    name: 'Rampart',
    does: 'The paddle is half as wide again.',
    price: 'Bricks and bonuses score 30% less.',
  },

  luckyDip: { name: 'Lucky Dip', does: 'Every wall hides five more good bonuses.' },
  magnet: { name: 'Magnet', does: 'Good bonuses drift to the paddle, and last longer.' },
  nestEgg: { name: 'Nest Egg', does: 'A round that you clear without losing a life pays 10,000.' },
  allIn: {
    name: 'All In',
    does: 'Bricks and bonuses score triple.',
    price: 'It is lost when you lose a life.',
  },
  roulette: {
    name: 'Roulette',
    does: 'Every 15th brick drops a bonus, maybe a life.',
    price: 'One in four of them is bad.',
  },
  wildCard: {
    name: 'Wild Card',
    does: 'You gain two upgrades, unseen.',
    price: 'The paddle is a tenth narrower.',
  },
};
