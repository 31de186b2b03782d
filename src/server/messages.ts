import { type Connection, MessageType, ShowMessageNotification } from 'vscode-languageserver';
import { withoutLinks } from '../protocol/markdown';

function show(connection: Connection, type: MessageType, message: string): void {
  void connection.sendNotification(ShowMessageNotification.type, { type, message: withoutLinks(message) });
}

export function showWarning(connection: Connection, message: string): void {
  show(connection, MessageType.Warning, message);
}

export function showNotice(connection: Connection, message: string): void {
  show(connection, MessageType.Info, message);
}

/** Shows a message with a button for each title, and returns the key of the one that is pressed, if any is. */
export async function ask<Key extends string>(
  connection: Connection,
  message: string,
  titles: Record<Key, string>,
): Promise<Key | undefined> {
  const keys = Object.keys(titles) as Key[];
  const buttons = keys.map((key) => ({ title: titles[key] }));
  const pressed = await connection.window.showInformationMessage(withoutLinks(message), ...buttons);
  return keys.find((key) => titles[key] === pressed?.title);
}

/** Shows a warning with one button, and calls `onPress` if that is pressed. */
export function warnWithButton(connection: Connection, message: string, title: string, onPress: () => void): void {
  const answered = connection.window.showWarningMessage(withoutLinks(message), { title });
  answered.then(
    (pressed) => {
      if (pressed) onPress();
    },
    // An editor that cannot show buttons still shows the message.
    () => {
      showWarning(connection, message);
    },
  );
}

/** A function that writes a warning to the server's log. */
export function warningLog(connection: Connection): (message: string) => void {
  return (message) => {
    connection.console.warn(message);
  };
}
