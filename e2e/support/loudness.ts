/** The rate for which ITU-R BS.1770 gives its filters. */
export const SAMPLE_RATE = 48_000;

/**
 * The gated, integrated loudness of one channel by ITU-R BS.1770, in LUFS, and its highest sample, in
 * decibels from full scale. It names nothing outside itself, so that a page can run it.
 */
export function measure(samples: Float32Array) {
  const weighted = samples.slice();
  const filter = ([b0, b1, b2]: number[], [a1, a2]: number[]) => {
    for (let index = 0, first = 0, second = 0; index < weighted.length; index++) {
      const input = weighted[index];
      const output = b0 * input + first;
      first = b1 * input - a1 * output + second;
      second = b2 * input - a2 * output;
      weighted[index] = output;
    }
  };
  // K-weighting: a shelf for the effect of the head, then a high-pass.
  filter(
    [1.53512485958697, -2.69169618940638, 1.19839281085285],
    [-1.69065929318241, 0.73248077421585],
  );
  filter([1, -2, 1], [-1.99004745483398, 0.99007225036621]);

  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const lufsOf = (power: number) => -0.691 + 10 * Math.log10(power);
  const tenthLength = 4800;
  const tenths = Array.from({ length: Math.floor(weighted.length / tenthLength) }, () => 0);
  let highest = 0;
  for (let index = 0; index < tenths.length * tenthLength; index++) {
    tenths[Math.floor(index / tenthLength)] += weighted[index] ** 2 / tenthLength;
    highest = Math.max(highest, Math.abs(samples[index]));
  }
  // A block of 400 ms begins every 100 ms. The gates drop silence, then what is far below the rest.
  const blocks = tenths.slice(3).map((_, first) => mean(tenths.slice(first, first + 4)));
  const audible = blocks.filter((power) => lufsOf(power) > -70);
  const gate = lufsOf(mean(audible)) - 10;
  return {
    lufs: lufsOf(mean(audible.filter((power) => lufsOf(power) > gate))),
    peak: 20 * Math.log10(highest),
  };
}
