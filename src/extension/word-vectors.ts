import { dirname } from 'node:path';
import { commands, ConfigurationTarget, Disposable, type ExtensionContext, l10n, Uri, window, workspace } from 'vscode';
import { CHECK_VECTORS_REQUEST, SIMILAR_WORDS_REQUEST, TRAIN_REQUEST } from '../protocol/messages';
import { SETTINGS_SECTION } from '../protocol/startup';
import { RESCAN_COMMAND } from './commands';
import type { LanguageServer } from './language-server';
import { chooseOne, withoutIcons } from './prompts';
import { registerCommand } from './register-command';

export const TRAIN_COMMAND = 'duplens.trainVectors';
export const LOAD_COMMAND = 'duplens.loadVectors';

/** Where the vectors that are trained on a workspace are kept: with the editor's data, outside the workspace. */
export function trainedVectorsPath({ storageUri }: ExtensionContext): string | undefined {
  return storageUri && Uri.joinPath(storageUri, 'vectors.bin').fsPath;
}

function activeUri(): string | undefined {
  return window.activeTextEditor?.document.uri.toString();
}

async function train(server: LanguageServer, output: string | undefined): Promise<void> {
  if (!output) throw new Error(l10n.t('Open a folder of documents first.'));
  // The editor names the folder for a workspace's data, and leaves it to the extension to make it.
  await workspace.fs.createDirectory(Uri.file(dirname(output)));
  const active = window.activeTextEditor?.document.uri;
  const folder = active && workspace.getWorkspaceFolder(active);
  const wordCount = await server.request(TRAIN_REQUEST, { uri: folder?.uri.toString(), output });
  if (wordCount === null) return;
  await commands.executeCommand(RESCAN_COMMAND);
  void window.showInformationMessage(
    l10n.t('Trained vectors for {0} words. They are used unless the setting names others.', wordCount),
  );
}

/** The setting holds for every workspace, so it takes only a file that has been read as vectors. */
async function load(server: LanguageServer, given?: Uri): Promise<void> {
  const file = given ?? (await chooseOne({ filters: { word2vec: ['vec', 'txt', 'bin', 'gz'] } }));
  if (!file) return;
  try {
    await server.request(CHECK_VECTORS_REQUEST, { uri: activeUri(), file: file.fsPath });
  } catch (error) {
    void window.showErrorMessage(l10n.t('The file was not loaded as word vectors: {0}', (error as Error).message));
    return;
  }
  await workspace.getConfiguration(SETTINGS_SECTION).update('vectors', file.fsPath, ConfigurationTarget.Global);
}

async function offerToGetVectors(): Promise<void> {
  const choice = await window.showInformationMessage(
    l10n.t('No word vectors are loaded.'),
    { title: l10n.t('Train on the Workspace'), command: TRAIN_COMMAND },
    { title: l10n.t('Load a File'), command: LOAD_COMMAND },
  );
  if (choice) await commands.executeCommand(choice.command);
}

async function showWordsLike(server: LanguageServer, word: string): Promise<void> {
  const neighbours = await server.request(SIMILAR_WORDS_REQUEST, { word, uri: activeUri() });
  if (!neighbours) {
    await offerToGetVectors();
    return;
  }
  const items = neighbours.map((neighbour) => ({
    label: withoutIcons(neighbour.word),
    description: neighbour.similarity.toFixed(2),
    word: neighbour.word,
  }));
  const chosen = await window.showQuickPick(items, {
    title: neighbours.some(({ guessed }) => guessed)
      ? l10n.t('A guess from the parts of {0}, which the vectors have never seen', word)
      : l10n.t('Words like {0}', word),
    placeHolder: l10n.t('Choose a word to see its own neighbours.'),
  });
  if (chosen) await showWordsLike(server, chosen.word);
}

/** Starts from the selected word, or else asks for one. */
async function showSimilarWords(server: LanguageServer): Promise<void> {
  const editor = window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection).trim() ?? '';
  const word = selected || (await window.showInputBox({ title: l10n.t('Show Similar Words') }));
  if (word) await showWordsLike(server, word);
}

export function registerWordVectors(server: LanguageServer, context: ExtensionContext): Disposable {
  return Disposable.from(
    registerCommand(TRAIN_COMMAND, () => train(server, trainedVectorsPath(context))),
    registerCommand(LOAD_COMMAND, (file?: Uri) => load(server, file)),
    registerCommand('duplens.similarWords', () => showSimilarWords(server)),
  );
}
