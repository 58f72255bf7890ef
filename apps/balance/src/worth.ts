/** One decision in a run, made at random, and what came of it. */
export interface Trial {
  /** Trials with the same one began alike, and are compared with each other. */
  stratum: string;
  offers: readonly string[];
  taken: string;
  /** None where it could not be measured. */
  outcome: number | undefined;
}

/** An estimate, and its standard error. */
export interface Estimate {
  value: number;
  error: number;
}

/**
 * What taking an offer is worth: the mean outcome where it was taken, less that where it was passed
 * over. The choices were random, so the two differ only by its effect and by noise.
 */
export function worthOf(trials: readonly Trial[]): (offer: string) => Estimate {
  const strata = new Map<string, number[]>();
  for (const { stratum, outcome } of trials) {
    if (outcome === undefined) continue;
    if (!strata.get(stratum)?.push(outcome)) strata.set(stratum, [outcome]);
  }
  const usual = new Map([...strata].map(([stratum, outcomes]) => [stratum, mean(outcomes)]));

  return (offer) => {
    const surprises = (took: boolean): number[] =>
      trials.flatMap(({ stratum, offers, taken, outcome }) =>
        outcome !== undefined && offers.includes(offer) && (taken === offer) === took
          ? outcome - (usual.get(stratum) ?? 0)
          : [],
      );
    const [taken, passed] = [surprises(true), surprises(false)];
    return {
      value: mean(taken) - mean(passed),
      error: Math.sqrt(varianceOfMean(taken) + varianceOfMean(passed)),
    };
  };
}

/** The mean of some values. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function varianceOfMean(values: readonly number[]): number {
  const centre = mean(values);
  return mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}
