import { commands, Disposable, l10n, type Uri, window } from 'vscode';
import { COMPARE_PLACES_COMMAND } from '../../protocol/commands';
import type { PlainLocation } from '../../protocol/locations';
import type { Sides } from '../../protocol/panel';
import type { LanguageServer } from '../language-server';
import { registerCommand } from '../register-command';
import { ComparedPair } from './compared-pair';
import { PANEL_VIEW, PanelView } from './panel-view';
import { allSelectedTexts, clipboardText, selectedText, textAt, textOfFile } from './sources';
import { TrackedText } from './tracked-text';

/** The manifest shows the panel only while this is set, so that an empty form takes no room from the list. */
const IS_OPEN_CONTEXT = 'duplens.isPanelOpen';

async function openPanel(options: { preserveFocus: boolean }): Promise<void> {
  await commands.executeCommand('setContext', IS_OPEN_CONTEXT, true);
  await commands.executeCommand(`${PANEL_VIEW}.focus`, options);
}

/** Every way of filling the panel from outside it. */
class PanelCommands {
  readonly #pair: ComparedPair;
  #isWaitingForB = false;

  constructor(pair: ComparedPair) {
    this.#pair = pair;
  }

  /** Two selections fill both sides. One fills A, and the next B, so that one key does it all. */
  async compareSelections(): Promise<void> {
    const selections = allSelectedTexts();
    if (selections.length >= 2) await this.#show({ a: selections[0], b: selections[1] });
    else if (this.#isWaitingForB) await this.compareWithSelected();
    else await this.selectForCompare();
  }

  async selectForCompare(): Promise<void> {
    const a = selectedText();
    if (a) await this.#show({ a, b: TrackedText.plain('') });
  }

  async compareWithSelected(): Promise<void> {
    const b = selectedText();
    if (b) await this.#show({ b });
  }

  async compareWithClipboard(): Promise<void> {
    const a = selectedText();
    if (a) await this.#show({ a, b: await clipboardText() });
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

  async #show(sides: Partial<Sides<TrackedText>>): Promise<void> {
    this.#isWaitingForB = sides.b?.isBlank ?? false;
    this.#pair.set(sides);
    await commands.executeCommand('setContext', 'duplens.hasSelectedForCompare', true);
    await openPanel({ preserveFocus: true });
  }
}

/** Registers the panel and its commands. */
export function registerPanel(server: LanguageServer, extension: Uri): Disposable {
  const pair = new ComparedPair(server);
  const panel = new PanelCommands(pair);
  return Disposable.from(
    pair,
    server.onDidApplySettings(pair.renew.bind(pair)),
    window.registerWebviewViewProvider(PANEL_VIEW, new PanelView(extension, pair)),
    registerCommand('duplens.openPanel', () => openPanel({ preserveFocus: false })),
    registerCommand('duplens.closePanel', () => commands.executeCommand('setContext', IS_OPEN_CONTEXT, false)),
    registerCommand('duplens.compareSelections', panel.compareSelections.bind(panel)),
    registerCommand('duplens.selectForCompare', panel.selectForCompare.bind(panel)),
    registerCommand('duplens.compareWithSelected', panel.compareWithSelected.bind(panel)),
    registerCommand('duplens.compareWithClipboard', panel.compareWithClipboard.bind(panel)),
    registerCommand('duplens.compareFiles', panel.compareFiles.bind(panel)),
    registerCommand(COMPARE_PLACES_COMMAND, panel.comparePlaces.bind(panel)),
  );
}
