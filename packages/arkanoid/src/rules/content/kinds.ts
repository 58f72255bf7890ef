/** The campaign's bricks: eight colours, `S` for silver and `#` for gold. */
export type CampaignBrickKind = 'W' | 'O' | 'C' | 'G' | 'R' | 'B' | 'P' | 'Y' | 'S' | '#';

/** The bricks that only level sets and upgrade runs have. */
export type ExtraBrickKind = 'K' | '1' | '2' | '3' | 'V' | 'H' | 'I' | 'J' | '*' | '!' | '=' | '@';

/** A brick's symbol in a round's `layout`. */
export type BrickKind = CampaignBrickKind | ExtraBrickKind;

type PointsKind = '0' | '1' | '2' | '3' | '4' | '5';
type GoodKind = 'E' | 'P' | 'B' | 'S' | 'C' | 'M' | 'X' | 'L' | 'W' | 'G' | 'A' | 'T' | 'J';
type BadKind = 'N' | 'Q' | 'F' | 'D' | 'R' | 'H' | 'U' | 'Z' | 'O';

/** A bonus's symbol in a round's `bonuses`. */
export type BonusKind = PointsKind | GoodKind | BadKind | 'Y';
