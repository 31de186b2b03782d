import type { Fingerprint } from '../math/simhash';
import { popcount } from '../math/bits';

export function hammingDistance(a: Fingerprint, b: Fingerprint): number {
  return popcount(a.high ^ b.high) + popcount(a.low ^ b.low);
}
