/** Links all the texts of an index on several threads. Each has its own index of shingles, and takes texts in turn. */
import type { MatchSettings } from '../matching/settings';
import { Verifier } from '../matching/verifier';
import { AlignmentProvider } from './alignment-provider';
import { type DistinctText, unlistedText } from './distinct-text';

/** All that another thread needs. The arrays that are shared are not copied when it is sent. */
export interface LinkingJob {
  settings: MatchSettings;
  mostHolders: number | undefined;
  /** Those of all the texts, one after another. */
  units: Int32Array;
  unitEnds: Int32Array;
  partitions: Int32Array;
  soleParties: Int32Array;
  /** One number: how many batches of texts have been claimed. */
  claimed: Int32Array;
}

function sharedArray(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}

export function claimBatchOf({ claimed }: LinkingJob): () => number {
  return () => Atomics.add(claimed, 0, 1);
}

/** The share of another thread. It returns the links that it found. */
export function linkApart(job: LinkingJob): Int32Array {
  const { settings, mostHolders, units, unitEnds, partitions, soleParties } = job;
  const texts = Array.from(unitEnds, (end, id) => {
    const start = id === 0 ? 0 : unitEnds[id - 1];
    return { ...unlistedText(units.subarray(start, end), partitions[id]), id, soleParty: soleParties[id] };
  });
  const provider = new AlignmentProvider(new Verifier(settings), mostHolders);
  provider.update(texts, []);
  provider.linkShare(claimBatchOf(job));
  return provider.packShare();
}

/** The side of the thread that has the index. */
export class SharedLinking {
  readonly #provider: AlignmentProvider;
  readonly #texts: readonly DistinctText[];

  constructor(
    provider: AlignmentProvider,
    readonly settings: MatchSettings,
    readonly mostHolders: number | undefined,
  ) {
    this.#provider = provider;
    this.#texts = provider.unlinkedTexts();
  }

  /** The length of all that is to be linked, which is 0 if the work has begun in another way. */
  get unitCount(): number {
    return this.#texts.reduce((count, { units }) => count + units.length, 0);
  }

  job(): LinkingJob {
    const { settings, mostHolders } = this;
    const units = sharedArray(this.unitCount);
    const unitEnds = new Int32Array(this.#texts.length);
    let filled = 0;
    for (const [i, text] of this.#texts.entries()) {
      units.set(text.units, filled);
      filled += text.units.length;
      unitEnds[i] = filled;
    }
    const partitions = Int32Array.from(this.#texts, ({ partition }) => partition);
    const soleParties = Int32Array.from(this.#texts, ({ soleParty }) => soleParty);
    return { settings, mostHolders, units, unitEnds, partitions, soleParties, claimed: sharedArray(1) };
  }

  /** Returns when no batch is left to claim. */
  linkOwnShare(claimBatch: () => number): void {
    this.#provider.linkShare(claimBatch);
  }

  /** `shares` is missing if a thread has failed. Then the texts are linked as they are asked about. */
  finish(shares: readonly Int32Array[] | undefined): void {
    this.#provider.finishShares(shares);
  }
}
