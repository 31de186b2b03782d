import { type Disposable, EventEmitter, workspace } from 'vscode';
import { COMPARE_REQUEST, type ComparedText, STAGES } from '../../protocol/messages';
import type { Comparison, PanelState, Sides } from '../../protocol/panel';
import type { LanguageServer } from '../language-server';
import { TrackedText } from './tracked-text';

const TYPING_PAUSE_MS = 150;

type Result = Pick<PanelState, 'comparison' | 'isBusy' | 'error'>;

function comparedTextOf({ text, uri }: TrackedText): ComparedText {
  return { text, uri: uri?.toString() };
}

/** The two texts of the panel and their comparison. It outlives the webview, which is only a view of it. */
export class ComparedPair implements Disposable {
  readonly #changed = new EventEmitter<void>();
  readonly onDidChange = this.#changed.event;
  readonly #server: LanguageServer;
  readonly #listener: Disposable;
  sides: Sides<TrackedText> = { a: TrackedText.plain(''), b: TrackedText.plain('') };
  #result: Result = { isBusy: false };
  #timer: NodeJS.Timeout | undefined;
  /** Counts the changes, so that the answer for earlier texts is dropped. */
  #revision = 0;

  constructor(server: LanguageServer) {
    this.#server = server;
    this.#listener = workspace.onDidChangeTextDocument((event) => {
      const hasAChanged = this.sides.a.follow(event);
      const hasBChanged = this.sides.b.follow(event);
      if (hasAChanged || hasBChanged) this.#schedule(TYPING_PAUSE_MS);
    });
  }

  get state(): PanelState {
    return { a: this.sides.a.describe(), b: this.sides.b.describe(), ...this.#result };
  }

  /** While a text is being typed, the last result stays in view until the next is ready. */
  set(sides: Partial<Sides<TrackedText>>, { isTyping = false } = {}): void {
    this.sides = { ...this.sides, ...sides };
    if (!isTyping) this.#show({ isBusy: true });
    this.#schedule(isTyping ? TYPING_PAUSE_MS : 0);
  }

  /** Compares the same texts again, after the settings or the models have changed. */
  renew(): void {
    this.#schedule(0);
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#listener.dispose();
    this.#changed.dispose();
  }

  #schedule(delay: number): void {
    this.#revision++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#compare(), delay);
  }

  async #compare(): Promise<void> {
    if (this.sides.a.isBlank || this.sides.b.isBlank) {
      this.#show({ isBusy: false });
      return;
    }
    const revision = this.#revision;
    const a = comparedTextOf(this.sides.a);
    const b = comparedTextOf(this.sides.b);
    let comparison: Comparison | undefined;
    try {
      for (const stage of STAGES) {
        comparison = await this.#server.request(COMPARE_REQUEST, { a, b, stage });
        if (revision !== this.#revision) return;
        this.#show({ comparison, isBusy: stage !== STAGES.at(-1) });
      }
    } catch (error) {
      if (revision === this.#revision) this.#show({ comparison, isBusy: false, error: (error as Error).message });
    }
  }

  #show(result: Result): void {
    this.#result = result;
    this.#changed.fire();
  }
}
