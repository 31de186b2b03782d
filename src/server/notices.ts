import { type Connection, MessageType, ShowMessageNotification } from 'vscode-languageserver';
import { withoutLinks } from '../protocol/markdown';

/** Tells the user something that needs no answer. */
export function showNotice(connection: Connection, message: string): void {
  void connection.sendNotification(ShowMessageNotification.type, {
    type: MessageType.Info,
    message: withoutLinks(message),
  });
}
