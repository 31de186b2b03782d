/** What the server is told when it starts, and where it asks for its settings. */

/** The `workspace/configuration` section that the server asks for, once for each root. */
export const SETTINGS_SECTION = 'duplens';

/** The notebooks that are followed as they are edited. An earlier version in a diff has another scheme. */
export const NOTEBOOK_FILTERS = ['file', 'untitled'].map((scheme) => ({ notebookType: 'jupyter-notebook', scheme }));

/** What the extension passes as `initializationOptions`. */
export interface StartOptions {
  /** In a workspace that is not trusted, no option leads to a file outside it, and Git is never run. */
  untrusted?: boolean;
  /** Whether the client has the extension's commands, such as those that open the panel. */
  hasCommands?: boolean;
  /** Where vectors that were trained on the workspace are, if there are any. */
  trainedVectors?: string;
  /** Translations of the server's messages. */
  translations?: Record<string, string>;
}
