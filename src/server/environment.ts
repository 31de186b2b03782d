import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import type { FileSystem } from '../platform/file-system';
import type { StartOptions } from '../protocol/startup';
import type { OpenNotebooks } from './open-notebooks';

/** What the server has from outside: the editor, and the files. */
export interface Environment {
  connection: Connection;
  client: ClientCapabilities;
  options: StartOptions;
  /** The settings that the client last sent unasked. */
  pushed: { settings?: unknown };
  fileSystem: FileSystem;
  notebooks: OpenNotebooks;
}
