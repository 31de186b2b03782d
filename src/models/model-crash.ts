/** Why a model process ended, told from its exit status and its stderr. */
import * as l10n from '@vscode/l10n';
import { InputError } from '../platform/errors';

/** The model process writes this line to stderr before it runs any of jieba, which is its only native addon. */
export const JIEBA_LOADING_LINE = 'Loading nodejieba.';

/** A signal, an exit code, or why the process could not be started. */
export type Ending = string | number | null;

const WINDOWS_ABORT = 3;
const WINDOWS_ACCESS_VIOLATION = 0xc0000005;
const WINDOWS_FAIL_FAST = 0xc0000409;
/** How native code dies. Node.js also ends so when it runs out of memory. */
const NATIVE_ENDINGS = new Set<Ending>([
  'SIGABRT',
  'SIGSEGV',
  'SIGBUS',
  'SIGILL',
  WINDOWS_ABORT,
  WINDOWS_ACCESS_VIOLATION,
  WINDOWS_FAIL_FAST,
]);

/** What V8 and the C++ runtime say when an allocation fails. */
const OUT_OF_MEMORY = /out of memory|\bOOM\b|bad_alloc/;
/** A numbered line of a native stack trace. There are enough of them to push the cause out of the kept lines. */
const NATIVE_STACK_FRAME = /^\s*\d+: /;
const KEPT_LINES = 10;
const LONGEST_KEPT_LINE = 300;

/** The model process ended before it answered. */
export class ModelCrash extends InputError {
  constructor(
    message: string,
    readonly isJiebasFault = false,
    /** The end of the process's stderr. */
    readonly lastLines: readonly string[] = [],
  ) {
    super(message);
  }
}

/** Reads the stderr of one model process, and keeps what would explain a crash. */
export class CrashEvidence {
  readonly #lastLines: string[] = [];
  #usesJieba = false;
  #isOutOfMemory = false;

  addLine(line: string): void {
    if (line === JIEBA_LOADING_LINE) {
      this.#usesJieba = true;
      return;
    }
    if (!line.trim() || NATIVE_STACK_FRAME.test(line)) return;
    if (OUT_OF_MEMORY.test(line)) this.#isOutOfMemory = true;
    this.#lastLines.push(line.slice(0, LONGEST_KEPT_LINE));
    if (this.#lastLines.length > KEPT_LINES) this.#lastLines.shift();
  }

  explain(ending: Ending): ModelCrash {
    if (this.#isOutOfMemory)
      return new ModelCrash(l10n.t('The model process ran out of memory.'), false, this.#lastLines);
    const isJiebasFault = this.#usesJieba && NATIVE_ENDINGS.has(ending);
    const message = l10n.t('The model process stopped ({0}).', ending ?? l10n.t('no reason given'));
    return new ModelCrash(message, isJiebasFault, this.#lastLines);
  }
}
