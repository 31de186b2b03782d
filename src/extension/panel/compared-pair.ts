import { type Disposable, EventEmitter, workspace } from 'vscode';
import {
  COMPARE_REQUEST,
  type CompareParams,
  type Comparison,
  type PanelState,
  type Sides,
  STAGES,
} from '../../protocol/panel';
import type { LanguageServer } from '../language-server';
import { TrackedText } from './tracked-text';

const TYPING_PAUSE_MS = 150;

/** The two texts of the panel and their comparison. It outlives the webview, which is only a view of it. */
export class ComparedPair implements Disposable {
  readonly #changed = new EventEmitter<void>();
  readonly onDidChange = this.#changed.event;
  readonly #server: LanguageServer;
  readonly #listener: Disposable;
  sides: Sides<TrackedText> = { a: TrackedText.plain(''), b: TrackedText.plain('') };
  #result: Pick<PanelState, 'comparison' | 'isBusy' | 'error'> = { isBusy: false };
  #timer: NodeJS.Timeout | undefined;
  #revision = 0;

  constructor(server: LanguageServer) {
    this.#server = server;
    this.#listener = workspace.onDidChangeTextDocument((event) => {
      if ([this.sides.a.follow(event), this.sides.b.follow(event)].includes(true)) this.#schedule(TYPING_PAUSE_MS);
    });
  }

  get state(): PanelState {
    return { a: this.sides.a.describe(), b: this.sides.b.describe(), ...this.#result };
  }

  /** While a text is being typed, the last result stays in view until the next is ready. */
  set(sides: Partial<Sides<TrackedText>>, isTyping = false): void {
    this.sides = { ...this.sides, ...sides };
    if (!isTyping) this.#show({ isBusy: true });
    this.#schedule(isTyping ? TYPING_PAUSE_MS : 0);
  }

  /** Compares the same texts again, after the models have changed. */
  renew(): void {
    this.#schedule(0);
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#listener.dispose();
    this.#changed.dispose();
  }

  #schedule(delay: number): void {
    const revision = ++this.#revision;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#compare(revision), delay);
  }

  async #compare(revision: number): Promise<void> {
    const [a, b] = [this.sides.a, this.sides.b].map(({ text, uri }) => ({ text, uri: uri?.toString() }));
    if ([a, b].some(({ text, uri }) => !text && !uri)) {
      this.#show({ isBusy: false });
      return;
    }
    let comparison: Comparison | undefined;
    try {
      for (const stage of STAGES) {
        comparison = await this.#server.request<Comparison>(COMPARE_REQUEST, { a, b, stage } satisfies CompareParams);
        if (revision !== this.#revision) return;
        this.#show({ comparison, isBusy: stage !== STAGES.at(-1) });
      }
    } catch (error) {
      if (revision === this.#revision) this.#show({ comparison, isBusy: false, error: (error as Error).message });
    }
  }

  #show(result: Pick<PanelState, 'comparison' | 'isBusy' | 'error'>): void {
    this.#result = result;
    this.#changed.fire();
  }
}
