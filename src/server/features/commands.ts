/** The commands that the server carries out, so that they work in any editor. */
import * as l10n from '@vscode/l10n';
import { ACCEPT_COMMAND, type PlainLocation, RESTORE_COMMAND } from '../../protocol/messages';
import { InputError, reasonOf } from '../../platform/errors';
import { paragraphsOf } from '../../engine/findings/groups';
import type { Context } from '../context';
import { paragraphAt } from '../findings-at';
import { fileOfUri } from '../locations';
import { showWarning } from '../messages';
import { applyFix, type Fix } from './fixes';

export const FIX_COMMAND = 'duplens.server.fix';

async function accept(
  { roots, documents, refresh }: Context,
  location: PlainLocation,
  keepInSync?: boolean | null,
): Promise<void> {
  const { root, workspace } = await roots.ready(fileOfUri(location.uri));
  documents.flush();
  const paragraph = paragraphAt(root, location);
  if (!root.folder) throw new InputError(l10n.t('Open a folder first. Accepted duplicates are kept in a file there.'));
  if (!paragraph || ![undefined, paragraph.distinctText.key].includes(location.distinctText))
    throw new InputError(l10n.t('The paragraph has changed. Try again.'));
  const group = workspace.view.groupOf(paragraph);
  const saved = [paragraph, ...(group ? paragraphsOf(group) : [])].filter(
    ({ document }) => !document.path.startsWith('untitled:'),
  );
  if (saved.length === 0) throw new InputError(l10n.t('Save the document first.'));
  (await workspace.openBaseline()).accept(saved, keepInSync ?? undefined);
  refresh();
}

async function restore({ roots, refresh }: Context, rootUri: string, id: string): Promise<void> {
  const { workspace } = await roots.ready(fileOfUri(rootUri));
  (await workspace.openBaseline()).restore(id);
  refresh();
}

const COMMANDS: Record<string, (context: Context, args: unknown[]) => Promise<void>> = {
  [FIX_COMMAND]: (context, [fix]) => applyFix(context, fix as Fix),
  [ACCEPT_COMMAND]: (context, [location, keepInSync]) =>
    accept(context, location as PlainLocation, keepInSync as boolean | null | undefined),
  [RESTORE_COMMAND]: (context, [rootUri, id]) => restore(context, rootUri as string, id as string),
};

export const COMMAND_NAMES = Object.keys(COMMANDS);

export function addCommands(context: Context): void {
  context.connection.onExecuteCommand(async ({ command, arguments: args = [] }) => {
    try {
      await COMMANDS[command](context, args);
    } catch (error) {
      showWarning(context.connection, reasonOf(error));
    }
  });
}
