import { type Connection, MessageType, ShowMessageNotification } from 'vscode-languageserver';

/** A notification turns `[text](target)` into a link, and a file's name must not be able to make one. */
export function showWarning(connection: Connection, message: string): void {
  void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message: message.replaceAll('](', '] (') });
}
