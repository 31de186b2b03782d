import { readNamedDocument } from '../../documents/read-document';
import { EXTRACTED_TEXT_REQUEST } from '../../protocol/messages';
import type { Context } from '../context';

/** Gives the text of a Word or PDF file, whether or not it is one of those that are checked. */
export function addExtractedText({ connection, roots, fileSystem }: Context): void {
  connection.onRequest(EXTRACTED_TEXT_REQUEST, async ({ uri }) => {
    const { workspace } = await roots.ready(uri);
    const file = roots.fileOf(uri);
    const indexed = workspace.index.document(workspace.pathOf(file));
    const document = indexed ?? (await readNamedDocument(file, undefined, fileSystem));
    return document.text;
  });
}
