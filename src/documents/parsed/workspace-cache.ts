/** What is kept of a workspace between runs: a file of its parsed documents, and one of its links. */
import { createHash } from 'node:crypto';
import { BUILD_ID } from '../../platform/build';
import { ParsedLog } from './parsed-log';
import { type Key, keyOfRecord, numbersOf, recordOf } from './record';
import { RecordFile } from './record-file';

function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** Stands for this program under some settings. What a character folds to depends on the runtime's Unicode tables. */
export function rulesOf(settings: unknown): string {
  return digestOf([BUILD_ID, process.versions.unicode, settings]);
}

/** `subject` tells workspaces apart. It only decides what is found again, since each record's key holds the rules. */
export function openParsedLog(subject: unknown, rules: string): ParsedLog {
  return new ParsedLog(new RecordFile(`${digestOf([subject, rules])}.documents`));
}

export class LinkCache {
  readonly #file: RecordFile;
  readonly #key: Key;

  constructor(subject: unknown, rules: string) {
    this.#file = new RecordFile(`${digestOf([subject, rules])}.links`);
    this.#key = Buffer.from(rules, 'hex').toString('latin1');
  }

  read(): Int32Array | undefined {
    const record = this.#file.read().find((each) => keyOfRecord(each) === this.#key);
    return record && numbersOf(record);
  }

  write(links: Int32Array): void {
    this.#file.replace([recordOf(this.#key, [links])]);
  }
}
