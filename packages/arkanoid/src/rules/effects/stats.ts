/** The numbers that effects change. One that is a switch is on above 0. */
export interface Stats {
  /** Multiplies the paddle's width. */
  paddleWidth: number;
  /** Multiplies the balls' speed. */
  ballSpeed: number;
  /** Above 0, the speed that takes the place of the one that bounces have built up. */
  fixedSpeed: number;
  /** How many hits a ball deals to a brick at once. */
  damage: number;
  /** Multiplies the points of bricks and bonuses. */
  points: number;
  /** Multiplies the time that a good bonus lasts. */
  goodTime: number;
  /** Multiplies the speed at which bonuses fall. */
  fallSpeed: number;
  /** Multiplies how soon the fireflies come, and how fast and far their ring grows. */
  fireflies: number;
  /** The paddle has a gun, which fires this many times as fast as the campaign's laser. */
  gun: number;
  /** The chance that a brick explodes when a ball breaks it. */
  explosive: number;
  /** The chance that a ball's hit does nothing. */
  weak: number;
  /** How hard the paddle draws good bonuses. */
  drawsGood: number;
  /** How hard the paddle draws bad bonuses. */
  drawsBad: number;
  /** A switch: balls break all but gold without bouncing. */
  energy: number;
  /** A switch: the paddle holds the balls that it meets. */
  sticky: number;
  /** A switch: a floor at `FLOOR_Y` turns balls back. */
  floor: number;
  /** A switch: the paddle cannot move. */
  frozen: number;
  /** A switch: the bricks cannot be seen. */
  dark: number;
  /** A switch: balls bounce at random angles. */
  scatter: number;
  /** A switch: the paddle is gone while it rests. */
  vanishing: number;
}

/** The stats under no effect. */
export const BASE_STATS: Readonly<Stats> = {
  paddleWidth: 1,
  ballSpeed: 1,
  fixedSpeed: 0,
  damage: 1,
  points: 1,
  goodTime: 1,
  fallSpeed: 1,
  fireflies: 1,
  gun: 0,
  explosive: 0,
  weak: 0,
  drawsGood: 0,
  drawsBad: 0,
  energy: 0,
  sticky: 0,
  floor: 0,
  frozen: 0,
  dark: 0,
  scatter: 0,
  vanishing: 0,
};

/** The height of the floor's top, where there is one. */
export const FLOOR_Y = 628;
