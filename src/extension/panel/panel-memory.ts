import { commands, type Memento } from 'vscode';
import type { Sides } from '../../protocol/panel';
import type { ComparedPair } from './compared-pair';
import { type SavedText, TrackedText } from './tracked-text';

/** The manifest shows the panel only while this is set, so that an empty form takes no room from the list. */
const IS_OPEN = 'duplens.isPanelOpen';
const HAS_TEXT_A = 'duplens.hasSelectedForCompare';
const SAVED_TEXTS = 'duplens.panelTexts';

/** Keeps the panel's texts, and whether it is open, in the editor's state for the workspace. */
export class PanelMemory {
  readonly #pair: ComparedPair;
  readonly #state: Memento;

  constructor(pair: ComparedPair, state: Memento) {
    this.#pair = pair;
    this.#state = state;
  }

  /** A panel that was closed starts empty. */
  async restore(): Promise<void> {
    if (!this.#state.get<boolean>(IS_OPEN)) return;
    const saved = this.#state.get<Sides<SavedText>>(SAVED_TEXTS);
    const sidesAtStart = this.#pair.sides;
    await this.setOpen(true);
    if (!saved) return;
    const a = await TrackedText.restored(saved.a);
    const b = await TrackedText.restored(saved.b);
    // The command that started the extension may have filled the panel meanwhile.
    if (this.#pair.sides === sidesAtStart) this.#pair.set({ a, b });
  }

  async save(): Promise<void> {
    const { a, b } = this.#pair.sides;
    await commands.executeCommand('setContext', HAS_TEXT_A, !a.isBlank);
    await this.#state.update(SAVED_TEXTS, { a: a.saved, b: b.saved });
  }

  async setOpen(isOpen: boolean): Promise<void> {
    await commands.executeCommand('setContext', IS_OPEN, isOpen);
    await this.#state.update(IS_OPEN, isOpen);
  }
}
