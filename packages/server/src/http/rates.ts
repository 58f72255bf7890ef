import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../refusal.js';

/** Takes so much from a key's allowance, and throws once that is used up. */
export type Rate = (key: string, amount?: number) => Promise<void>;

export function createRate(points: number, per: 'minute' | 'hour', what: string): Rate {
  const limiter = new RateLimiterMemory({ points, duration: per === 'minute' ? 60 : 3600 });
  return async (key, amount = 1) => {
    await limiter.consume(key, amount).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
      throw new Refusal('rate-limited', `The limit is ${points} ${what} per ${per}.`, seconds);
    });
  };
}
