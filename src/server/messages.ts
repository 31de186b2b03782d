import { type Connection, MessageType, ShowMessageNotification } from 'vscode-languageserver';
import { withoutLinks } from '../protocol/markdown';

export function showWarning(connection: Connection, message: string): void {
  void connection.sendNotification(ShowMessageNotification.type, {
    type: MessageType.Warning,
    message: withoutLinks(message),
  });
}

/** A function that writes a warning to the server's log. */
export function warningLog(connection: Connection): (message: string) => void {
  return (message) => {
    connection.console.warn(message);
  };
}
