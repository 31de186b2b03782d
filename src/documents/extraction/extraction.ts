import { createHash } from 'node:crypto';
import type { Format } from '../../engine/formats/format';
import { BUILD_ID } from '../../platform/build';
import { InputError } from '../../platform/errors';
import type { FileSystem } from '../../platform/file-system';
import { currentLanguage } from '../../platform/language';
import { DiskCache } from '../disk-cache';
import { readBytes } from '../read-text';
import { type Extracted, type Failure, type Outcome, outcomeOf } from './extracted-text';
import { ExtractorPool } from './process/extractor-pool';

export type { Extracted };

/** A reason is kept with its language, and a run in another one finds it out again. */
type Stored = Extracted | (Failure & { language: string });

/** Pictures make these files far larger than their text. */
const MOST_MEGABYTES = 500;
const MOST_CACHED_FILES = 5000;
/** The first few small files are read sooner than a process starts. */
const BYTES_BEFORE_PROCESSES = 256 * 2 ** 10;

const cache = new DiskCache<Stored>('text', MOST_CACHED_FILES);
const pool = new ExtractorPool();
let extractedBytes = 0;

/** A PDF is a program of sorts, which may never end, so it is always read where it can be stopped. */
function extractUncached(bytes: Buffer, { name }: Format): Promise<Outcome> {
  extractedBytes += bytes.length;
  const needsProcess = name === 'pdf' || extractedBytes > BYTES_BEFORE_PROCESSES;
  return needsProcess && BUILD_ID !== undefined ? pool.extract(bytes, name) : outcomeOf(bytes, name);
}

async function extractCached(bytes: Buffer, format: Format): Promise<Outcome> {
  // Code that runs from its sources may change at any time.
  if (BUILD_ID === undefined) return extractUncached(bytes, format);
  const key = [BUILD_ID, format.name, createHash('sha256').update(bytes).digest('hex')];
  const language = currentLanguage();
  const cached = await cache.get(key);
  if (cached && ('text' in cached || cached.language === language)) return cached;
  const outcome = await extractUncached(bytes, format);
  try {
    if ('text' in outcome) await cache.set(key, outcome);
    else if (outcome.isLasting) await cache.set(key, { ...outcome, language });
  } catch {
    // With no cache the next scan is slower, and no less right.
  }
  return outcome;
}

/** The text of a file that is not text. The error's message is the reason alone. */
export async function extractText(file: string, format: Format, fileSystem: FileSystem): Promise<Extracted> {
  const outcome = await extractCached(readBytes(file, MOST_MEGABYTES, fileSystem), format);
  if ('reason' in outcome) throw new InputError(outcome.reason);
  return outcome;
}
