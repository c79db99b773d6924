import { TokenBucket } from 'limiter';

/** Allows a burst, and after that so many a second. */
export function rateLimit(burst: number, eachSecond: number): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: eachSecond, interval: 'second' });
  bucket.content = burst;
  return bucket;
}
