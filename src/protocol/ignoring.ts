import { RequestType } from 'vscode-jsonrpc';

/** The server puts a comment before the underlined paragraph at a location, its one argument. */
export const IGNORE_PARAGRAPH_COMMAND = 'duplens.server.ignoreParagraph';

/** The server adds files and folders to the config's `exclude`. Each argument is a URI. */
export const IGNORE_PATHS_COMMAND = 'duplens.server.ignorePaths';

/** The same as a request, which unlike a command can be sent before the server has started. */
export const IGNORE_PATHS_REQUEST = new RequestType<{ uris: string[] }, void, void>('duplens/ignorePaths');
