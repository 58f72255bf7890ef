import { MAX_SEED } from '@lilypad-arcade/engine';
import { MAX_NAME_CODE_UNITS } from '@lilypad-arcade/storage';
import { hashText } from './hash-text.js';
import { fitName } from './player-name.js';

/** A run for someone else to beat. */
export interface Challenge {
  game: string;
  mode: string;
  seed: number;
  score: number;
  name: string;
}

const PARAMETER = 'challenge';
const FORMAT = /^(([^.]+)\.([^.]+)\.(\d{1,10})\.(\d{1,15})\.(.*))\.(\w+)$/s;

const checksum = (text: string): string => hashText(text).toString(36);

/** The address of this page with a challenge after its `#`, which no server sees. */
export function challengeLink(
  address: string,
  { game, mode, seed, score, name }: Challenge,
): string {
  const text = [game, mode, seed, score, name].join('.');
  const url = new URL(address);
  const query = new URLSearchParams({ [PARAMETER]: `${text}.${checksum(text)}` });
  url.hash = `${url.hash.replace(/\?.*/s, '')}?${query.toString()}`;
  return url.href;
}

/** The challenge in the part of an address from its `#` on, if there is one. */
export function readChallenge(hash: string): Challenge | 'damaged' | undefined {
  const value = new URLSearchParams(/\?.*/s.exec(hash)?.[0]).get(PARAMETER);
  if (value === null) return undefined;
  const [, text = '', game = '', mode = '', seed, score, name = '', check] =
    FORMAT.exec(value) ?? [];
  const whole =
    check === checksum(text) && Number(seed) <= MAX_SEED && name.length <= MAX_NAME_CODE_UNITS;
  return whole
    ? { game, mode, seed: Number(seed), score: Number(score), name: fitName(name) }
    : 'damaged';
}
