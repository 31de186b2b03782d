import type { Paragraph } from '../../engine/index/document';
import { reasonOf } from '../../platform/errors';
import type { Context } from '../context';
import { showWarning } from '../messages';
import type { Root } from '../roots/root';

/** A group that is kept in sync, and those of its copies that a fix edits, as they were before it. */
export interface Renewal {
  groupId: string;
  edited: readonly Paragraph[];
}

function isDue({ workspace }: Root, { groupId, edited }: Renewal): boolean {
  if (!workspace) return false;
  const hasNewText = ({ document }: Paragraph): boolean =>
    workspace.index.document(document.path)?.text !== document.text;
  return edited.every(hasNewText) && !workspace.baseline?.isOutOfSync(groupId);
}

/**
 * Has a group's later edits measured from the text that a fix gives it. An editor may say that it has made an edit
 * before it sends the new text, and the user may apply only a part, so this waits until the copies agree.
 */
export function renewOnceInSync(context: Context, root: Root, renewal: Renewal): void {
  const renewIfDue = (): void => {
    if (!isDue(root, renewal)) return;
    listener.dispose();
    try {
      root.workspace?.baseline?.renew(renewal.groupId);
    } catch (error) {
      showWarning(context.connection, reasonOf(error));
    }
  };
  context.documents.flush();
  const listener = context.onDidChange(renewIfDue);
  renewIfDue();
}
