import { RequestType } from 'vscode-jsonrpc';
import type { PlainLocation } from './locations';

/** The first finding of all the roots, or with `backwards` the last. It is `null` if there is none. */
export const OUTERMOST_REQUEST = new RequestType<{ backwards: boolean }, PlainLocation | null, void>(
  'duplens/outermost',
);
