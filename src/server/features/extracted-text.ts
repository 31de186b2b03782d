import { readNamedDocument } from '../../documents/read-document';
import { withoutHeadingMarks } from '../../engine/formats/extracted';
import { EXTRACTED_TEXT_REQUEST } from '../../protocol/messages';
import type { Context } from '../context';

/** Gives the text of a file that is not text, whether or not it is one of those that are checked. */
export function addExtractedText({ connection, roots, fileSystem }: Context): void {
  connection.onRequest(EXTRACTED_TEXT_REQUEST, async ({ uri }) => {
    const { workspace } = await roots.ready(uri);
    const file = roots.fileOf(uri);
    const indexed = workspace.index.document(workspace.pathOf(file));
    const document = indexed ?? (await readNamedDocument(file, undefined, fileSystem));
    return withoutHeadingMarks(document.text);
  });
}
