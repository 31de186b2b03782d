import { type Disposable, EventEmitter, workspace } from 'vscode';
import { COMPARE_REQUEST, type CompareParams, MODELS_CHANGED_REQUEST, STAGES } from '../../protocol/compare';
import { type Comparison, type PanelState, REASONS, type Sides, whyWithoutModel } from '../../protocol/panel';
import type { LanguageServer } from '../language-server';
import { TrackedText } from './tracked-text';

const TYPING_PAUSE_MS = 150;

type Result = Pick<PanelState, 'comparison' | 'isBusy' | 'error'>;

/** The last stage is only for a sentence model that is ready to be asked. */
function isFinal(stage: CompareParams['stage'], comparison: Comparison): boolean {
  return stage === 'meaning' || (stage === 'topics' && whyWithoutModel(comparison) !== REASONS.pending);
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
    const a = this.sides.a.compared;
    const b = this.sides.b.compared;
    let comparison: Comparison | undefined;
    this.#renewWhenModelsChange(a.uri ?? b.uri);
    try {
      for (const stage of STAGES) {
        comparison = await this.#server.request(COMPARE_REQUEST, { a, b, stage });
        if (revision !== this.#revision) return;
        const isBusy = !isFinal(stage, comparison);
        this.#show({ comparison, isBusy });
        if (!isBusy) return;
      }
    } catch (error) {
      if (revision === this.#revision) this.#show({ comparison, isBusy: false, error: (error as Error).message });
    }
  }

  #renewWhenModelsChange(uri: string | undefined): void {
    this.#server.request(MODELS_CHANGED_REQUEST, { uri }).then(
      (haveChanged) => {
        if (haveChanged) this.renew();
      },
      // The comparison that follows meets the same failure, and shows it.
      () => undefined,
    );
  }

  #show(result: Result): void {
    this.#result = result;
    this.#changed.fire();
  }
}
