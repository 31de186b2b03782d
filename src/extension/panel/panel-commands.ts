import { commands, Disposable, l10n, type Memento, type Uri, window } from 'vscode';
import { COMPARE_PLACES_COMMAND } from '../../protocol/commands';
import type { PlainLocation } from '../../protocol/locations';
import type { Side, Sides } from '../../protocol/panel';
import type { LanguageServer } from '../language-server';
import { withoutIcons } from '../prompts';
import { registerCommand } from '../register-command';
import { ComparedPair } from './compared-pair';
import { PanelMemory } from './panel-memory';
import { PANEL_VIEW, PanelView } from './panel-view';
import { allSelectedTexts, clipboardText, selectedText, textAt, textOfFile } from './sources';
import { TrackedText } from './tracked-text';

/** Whether filling a side would erase text that is nowhere else. */
function holdsTypedText(side: TrackedText): boolean {
  return side.isTyped && !side.isBlank;
}

async function chooseSide({ a, b }: Sides<TrackedText>): Promise<Side | undefined> {
  const items = [
    { label: 'A', description: withoutIcons(a.text), side: 'a' as const },
    { label: 'B', description: withoutIcons(b.text), side: 'b' as const },
  ];
  const chosen = await window.showQuickPick(items, { title: l10n.t('Which typed text should the selection replace?') });
  return chosen?.side;
}

/** Every way of filling the panel from outside it. */
class PanelCommands {
  readonly #pair: ComparedPair;
  readonly #memory: PanelMemory;

  constructor(pair: ComparedPair, memory: PanelMemory) {
    this.#pair = pair;
    this.#memory = memory;
  }

  async open(options: { preserveFocus: boolean }): Promise<void> {
    await this.#memory.setOpen(true);
    await commands.executeCommand(`${PANEL_VIEW}.focus`, options);
  }

  /**
   * Two selections fill both sides. One fills A, and the next B, so that one key does it all. One selection is
   * compared with typed text, and does not replace it unasked.
   */
  async compareSelections(): Promise<void> {
    const selections = allSelectedTexts();
    const { a, b } = this.#pair.sides;
    const isWaitingForB = !a.isBlank && b.isBlank;
    if (selections.length >= 2) await this.#show({ a: selections[0], b: selections[1] });
    else if (holdsTypedText(a) && holdsTypedText(b)) await this.#replaceChosenSide();
    else if (isWaitingForB || holdsTypedText(a)) await this.compareWithSelected();
    else await this.selectForCompare();
  }

  async selectForCompare(): Promise<void> {
    const a = selectedText();
    const { b } = this.#pair.sides;
    if (a) await this.#show({ a, b: holdsTypedText(b) ? b : TrackedText.plain('') });
  }

  async compareWithSelected(): Promise<void> {
    const b = selectedText();
    if (b) await this.#show({ b });
  }

  async compareWithClipboard(): Promise<void> {
    const a = selectedText();
    const b = a && (await clipboardText());
    if (b) await this.#show({ a, b });
  }

  /** The explorer passes the file that was clicked, and then all that are selected. */
  async compareFiles(_clicked?: Uri, selected?: Uri[]): Promise<void> {
    const title = l10n.t('Choose two files');
    const files = selected ?? (await window.showOpenDialog({ canSelectMany: true, title }));
    if (!files) return;
    if (files.length !== 2) {
      void window.showInformationMessage(title);
      return;
    }
    const [a, b] = await Promise.all(files.map(textOfFile));
    await this.#show({ a, b });
  }

  async comparePlaces(a: PlainLocation, b: PlainLocation): Promise<void> {
    await this.#show({ a: await textAt(a), b: await textAt(b) });
  }

  async #replaceChosenSide(): Promise<void> {
    const selected = selectedText();
    const side = selected && (await chooseSide(this.#pair.sides));
    if (side) await this.#show({ [side]: selected });
  }

  async #show(sides: Partial<Sides<TrackedText>>): Promise<void> {
    this.#pair.set(sides);
    await this.open({ preserveFocus: true });
  }
}

/** Registers the panel and its commands. `state` keeps its texts when the window is reloaded. */
export function registerPanel(server: LanguageServer, extension: Uri, state: Memento): Disposable {
  const pair = new ComparedPair(server);
  const memory = new PanelMemory(pair, state);
  const panel = new PanelCommands(pair, memory);
  void memory.restore();
  return Disposable.from(
    pair,
    pair.onDidChange(memory.save.bind(memory)),
    server.onDidApplySettings(pair.renew.bind(pair)),
    window.registerWebviewViewProvider(PANEL_VIEW, new PanelView(extension, pair)),
    registerCommand('duplens.openPanel', () => panel.open({ preserveFocus: false })),
    registerCommand('duplens.closePanel', () => memory.setOpen(false)),
    registerCommand('duplens.compareSelections', panel.compareSelections.bind(panel)),
    registerCommand('duplens.selectForCompare', panel.selectForCompare.bind(panel)),
    registerCommand('duplens.compareWithSelected', panel.compareWithSelected.bind(panel)),
    registerCommand('duplens.compareWithClipboard', panel.compareWithClipboard.bind(panel)),
    registerCommand('duplens.compareFiles', panel.compareFiles.bind(panel)),
    registerCommand(COMPARE_PLACES_COMMAND, panel.comparePlaces.bind(panel)),
  );
}
