import type { Event } from 'vscode-languageserver';
import type { Environment } from './environment';
import type { OpenDocuments } from './open-documents';
import type { Roots } from './roots/roots';

/** What a feature of the server works with. */
export interface Context extends Environment {
  roots: Roots;
  documents: OpenDocuments;
  /** Says that findings may have changed, so that the client is told. */
  refresh: () => void;
  /** Fires whenever findings may have changed, before the client is told. */
  onDidChange: Event<void>;
}
