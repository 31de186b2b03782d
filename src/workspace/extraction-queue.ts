import { availableParallelism } from 'node:os';
import type { Format } from '../engine/formats/format';

/** Each has a process of its own, which takes some 100 MB. */
const MOST_AT_ONCE = 4;

/** Reads one file, and never rejects. `isWanted` says whether the file is still to be taken as it was read. */
type Extract = (file: string, format: Format, isWanted: () => boolean) => Promise<void>;

/** The files that are not text, which are slow to read, and so are read several at a time beside the others. */
export class ExtractionQueue {
  readonly #extract: Extract;
  readonly #waiting = new Map<string, Format>();
  readonly #running = new Set<Promise<void>>();
  /** By file: the one reading under way that still counts. */
  readonly #tickets = new Map<string, symbol>();

  constructor(extract: Extract) {
    this.#extract = extract;
  }

  /** How many files have not been read yet. */
  get size(): number {
    return this.#waiting.size + this.#running.size;
  }

  add(file: string, format: Format): void {
    this.cancel(file);
    this.#waiting.set(file, format);
  }

  cancel(file: string): void {
    this.#waiting.delete(file);
    this.#tickets.delete(file);
  }

  cancelAll(): void {
    this.#waiting.clear();
    this.#tickets.clear();
  }

  /** Reads until no file is left. Nothing is read but during a call of this, and several may overlap. */
  async drain(afterFile: () => void): Promise<void> {
    while (this.size > 0) {
      this.#startSome();
      await Promise.race(this.#running);
      afterFile();
    }
  }

  #startSome(): void {
    for (const [file, format] of this.#waiting) {
      if (this.#running.size >= Math.min(availableParallelism(), MOST_AT_ONCE)) return;
      this.#waiting.delete(file);
      const ticket = Symbol(file);
      this.#tickets.set(file, ticket);
      const isWanted = (): boolean => this.#tickets.get(file) === ticket;
      const reading = this.#extract(file, format, isWanted).finally(() => this.#running.delete(reading));
      this.#running.add(reading);
    }
  }
}
