/** The picture of a round. */
export interface Motif {
  name: string;
  /**
   * The band of the cell that is `across` columns from the middle, 0 to 6, and `down` rows from the
   * top of a wall of `rows`. Each band has one kind of brick, and a negative one is empty.
   */
  band(across: number, down: number, rows: number): number;
}

const EMPTY = -1;

/** How far a row is from the wall's middle, in whole rows. */
function fromMiddle(down: number, rows: number): number {
  return Math.floor(Math.abs(down - (rows - 1) / 2));
}

/** 0 at the wall's centre, and 1 on the oval that touches its four sides. */
function radius(across: number, down: number, rows: number): number {
  const [x, y] = [across / 6.5, (down - (rows - 1) / 2) / (rows / 2)];
  return Math.sqrt(x * x + y * y);
}

/** Climbs from 0 to `height` and back, over and over. */
function zigzag(step: number, height: number): number {
  return Math.abs(((step + height) % (2 * height)) - height);
}

/** There are as many as a run has walls, so none comes twice. */
export const MOTIFS: readonly Motif[] = [
  {
    name: 'Lily Pad',
    band(across, down, rows) {
      const out = radius(across, down, rows);
      return out > 1 || (across === 0 && down > rows / 2) ? EMPTY : Math.floor(out * 4);
    },
  },
  {
    name: 'Raindrop',
    band(across, down, rows) {
      const ring = Math.floor(radius(across, down, rows) * 4.4);
      return ring === 2 || ring > 4 ? EMPTY : ring;
    },
  },
  {
    name: 'Kite',
    band(across, down, rows) {
      const out = across + fromMiddle(down, rows);
      return out > 6 ? EMPTY : Math.floor(out / 2);
    },
  },
  {
    name: 'Wild Geese',
    band: (across, down) => ((down + across) % 4 === 3 ? EMPTY : Math.floor((down + across) / 4)),
  },
  {
    name: 'Ripples',
    band(across, down) {
      const depth = down + zigzag(across, 2);
      return depth % 3 === 2 ? EMPTY : Math.floor(depth / 3);
    },
  },
  {
    name: 'Bulrushes',
    band: (across, down) => (across % 3 === 2 || down < across % 2 ? EMPTY : Math.floor(down / 2)),
  },
  {
    name: 'Footbridge',
    band(across, down, rows) {
      const out = radius(across, down, 2 * rows);
      return out < 0.5 ? EMPTY : Math.floor((out - 0.5) * 6);
    },
  },
  {
    name: 'Butterfly',
    band(across, down, rows) {
      const inside = across + 1 - fromMiddle(down, rows);
      return inside < 0 || across === 6 ? EMPTY : Math.floor(inside / 2);
    },
  },
  {
    name: 'Beaver Lodge',
    band: (across, down) => (down + 1 < across ? EMPTY : Math.floor((down + 1 - across) / 2)),
  },
  {
    name: 'Honeycomb',
    band: (across, down) =>
      down % 2 === 1 && (across + down) % 4 < 2 ? EMPTY : Math.floor(down / 2),
  },
  {
    name: 'Weeping Willow',
    band(across, down, rows) {
      if (down < 3) return across > 3 + 2 * down ? EMPTY : 0;
      return across % 2 === 1 || down > rows - 1 - (across % 4) ? EMPTY : Math.floor(down / 2);
    },
  },
  {
    name: 'Owl Eyes',
    band(across, down, rows) {
      const ring = Math.max(Math.abs(across - 3), fromMiddle(down, rows));
      return across === 0 || across === 6 ? EMPTY : ring;
    },
  },
  {
    name: 'Fish Ladder',
    band(across, down) {
      const step = down + Math.floor(across / 2);
      return step % 3 === 0 ? EMPTY : Math.floor(step / 3);
    },
  },
  {
    name: 'Stepping Stones',
    band(across, down) {
      const isGap = (across + 1) % 4 === 3 || down % 4 === 3;
      return isGap ? EMPTY : Math.floor((across + 1) / 4) + Math.floor(down / 4);
    },
  },
  {
    name: 'Sunrise',
    band(across, down, rows) {
      const out = radius(across, down, 2 * rows);
      return out > 1 ? EMPTY : Math.floor(out * 5);
    },
  },
  {
    name: 'Lotus',
    band(across, down, rows) {
      const isPetal = down >= zigzag(across, 2) && across <= 2 * (rows - down);
      return isPetal ? Math.floor((rows - 1 - down + across / 2) / 2.5) : EMPTY;
    },
  },
  {
    name: 'Toadstool',
    band(across, down, rows) {
      const capRows = Math.ceil(rows * 0.6);
      if (down >= capRows) return across > 1 ? EMPTY : 3;
      const out = radius(across, down, 2 * capRows);
      return out > 1.05 ? EMPTY : Math.min(Math.floor(out * 3), 2);
    },
  },
  {
    name: 'Hourglass',
    band(across, down, rows) {
      const out = fromMiddle(down, rows);
      return across > 1 + (12 * out) / rows ? EMPTY : Math.floor((8 * out) / rows);
    },
  },
  {
    name: 'Pike Bones',
    band(across, down) {
      if (across === 0) return 0;
      const rib = down + 6 - across;
      return rib % 3 === 2 ? EMPTY : 1 + (Math.floor(rib / 3) % 3);
    },
  },
];
