/** Every upgrade, in its family. Those of one family make one way to play. */
export const FAMILIES = {
  shoal: ['tadpoles', 'frogspawn', 'fork', 'company', 'schooling', 'flood'],
  guns: ['peashooter', 'salute', 'stinger', 'sentry', 'echo', 'hailstorm'],
  blasts: ['marshGas', 'hotHead', 'firecracker', 'lightning', 'thunder', 'powderKeg'],
  force: ['ironBall', 'cleaver', 'comet', 'lanterns', 'landslide', 'meteor'],
  fortress: ['broadLeaf', 'stillWater', 'bark', 'net', 'newSkin', 'rampart'],
  luck: ['luckyDip', 'magnet', 'nestEgg', 'allIn', 'roulette', 'wildCard'],
} as const;

/** A way to play. */
export type Family = keyof typeof FAMILIES;

/** An upgrade's key in every table, by default of any family. */
export type UpgradeId<Of extends Family = Family> = (typeof FAMILIES)[Of][number];

/** The families, in order. */
export const FAMILY_IDS = Object.keys(FAMILIES) as readonly Family[];

/** The upgrades, family by family. */
export const UPGRADE_IDS: readonly UpgradeId[] = Object.values(FAMILIES).flat();

/** The family of each upgrade. */
export const FAMILY_OF = Object.fromEntries(
  FAMILY_IDS.flatMap((family) => FAMILIES[family].map((id) => [id, family])),
) as Readonly<Record<UpgradeId, Family>>;
