/** The commands that the server carries out, so that they work in any editor. */
import { reasonOf } from '../../platform/errors';
import {
  ACCEPT_COMMAND,
  ACCEPT_DIFFERENCE_COMMAND,
  type AcceptArguments,
  type AcceptDifferenceArguments,
  EXTRACT_COMMAND,
  type ExtractArguments,
  RESTORE_COMMAND,
  type RestoreArguments,
} from '../../protocol/commands';
import type { Context } from '../context';
import { showWarning } from '../messages';
import { accept, acceptDifference, restore } from './accept';
import { applyFix, FIX_COMMAND } from './fixes/apply-fix';
import { extract } from './fixes/extract';
import { OfferedFixes } from './fixes/offered-fixes';
import { IGNORE_COMMANDS } from './ignoring/ignore-actions';

const COMMANDS: Record<string, (context: Context, args: unknown[]) => Promise<void>> = {
  [FIX_COMMAND]: (context, [id]) => applyFix(context, OfferedFixes.of(context).withId(String(id))),
  [EXTRACT_COMMAND]: (context, args) => extract(context, args as ExtractArguments),
  [ACCEPT_COMMAND]: (context, args) => accept(context, args as AcceptArguments),
  [ACCEPT_DIFFERENCE_COMMAND]: (context, args) => acceptDifference(context, args as AcceptDifferenceArguments),
  [RESTORE_COMMAND]: (context, args) => restore(context, args as RestoreArguments),
  ...IGNORE_COMMANDS,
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
