import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import type { StartOptions } from '../protocol/messages';
import type { OpenDocuments } from './open-documents';
import type { Roots } from './roots';

/** What a feature of the server works with. */
export interface Context {
  connection: Connection;
  roots: Roots;
  documents: OpenDocuments;
  options: StartOptions;
  client: ClientCapabilities;
  /** Tells the client what has changed. */
  refresh: () => void;
}
