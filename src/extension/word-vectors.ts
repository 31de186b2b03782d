import { commands, ConfigurationTarget, Disposable, type ExtensionContext, l10n, Uri, window, workspace } from 'vscode';
import {
  SETTINGS_SECTION,
  SIMILAR_WORDS_REQUEST,
  type SimilarWord,
  TRAIN_REQUEST,
  type TrainParams,
} from '../protocol/messages';
import { plain } from './find-similar';
import type { LanguageServer } from './language-server';

export const TRAIN_COMMAND = 'duplens.trainVectors';
export const LOAD_COMMAND = 'duplens.loadVectors';

/** Where the vectors that are trained on a workspace are kept: with the editor's data, outside the workspace. */
export function trainedVectorsPath({ storageUri }: ExtensionContext): string | undefined {
  return storageUri && Uri.joinPath(storageUri, 'vectors.bin').fsPath;
}

export function registerWordVectors(server: LanguageServer, context: ExtensionContext): Disposable {
  const activeUri = (): string | undefined => window.activeTextEditor?.document.uri.toString();

  const train = async (): Promise<void> => {
    const output = trainedVectorsPath(context);
    if (!output) throw new Error(l10n.t('Open a folder of documents first.'));
    const active = window.activeTextEditor?.document.uri;
    const words = await server.request<number | null>(TRAIN_REQUEST, {
      uri: active && workspace.getWorkspaceFolder(active)?.uri.toString(),
      output,
    } satisfies TrainParams);
    if (words === null) return;
    await commands.executeCommand('duplens.rescan');
    void window.showInformationMessage(
      l10n.t('Trained vectors for {0} words. They are used unless the setting names others.', words),
    );
  };

  const load = async (): Promise<void> => {
    const file = (await window.showOpenDialog({ filters: { word2vec: ['vec', 'txt', 'bin', 'gz'] } }))?.at(0);
    if (file)
      await workspace.getConfiguration(SETTINGS_SECTION).update('vectors', file.fsPath, ConfigurationTarget.Global);
  };

  const showSimilar = async (given?: string): Promise<void> => {
    const editor = window.activeTextEditor;
    const selected = editor?.document.getText(editor.selection).trim();
    const word =
      given ?? (selected?.length ? selected : await window.showInputBox({ title: l10n.t('Show Similar Words') }));
    if (!word) return;
    const found = await server.request<SimilarWord[] | null>(SIMILAR_WORDS_REQUEST, { word, uri: activeUri() });
    if (!found) {
      const choices = [
        { title: l10n.t('Train on the Workspace'), command: TRAIN_COMMAND },
        { title: l10n.t('Load a File'), command: LOAD_COMMAND },
      ];
      const choice = await window.showInformationMessage(l10n.t('No word vectors are loaded.'), ...choices);
      if (choice) await commands.executeCommand(choice.command);
      return;
    }
    const items = found.map((each) => ({
      label: plain(each.word),
      description: each.similarity.toFixed(2),
      word: each.word,
    }));
    const next = await window.showQuickPick(items, {
      title: l10n.t('Words like {0}', word),
      placeHolder: l10n.t('Choose a word to see its own neighbours.'),
    });
    if (next) await showSimilar(next.word);
  };

  return Disposable.from(
    commands.registerCommand(TRAIN_COMMAND, train),
    commands.registerCommand(LOAD_COMMAND, load),
    commands.registerCommand('duplens.similarWords', () => showSimilar()),
  );
}
