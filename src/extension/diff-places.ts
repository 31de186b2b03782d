/** Two paragraphs side by side in the diff editor. */
import { commands, Disposable, Uri, workspace } from 'vscode';
import { DIFF_PLACES_COMMAND } from '../protocol/commands';
import type { PlainLocation } from '../protocol/locations';
import { oneLine } from '../protocol/markdown';
import { nameOfLine, toRange } from './locations';
import { cellNumberOf, documentAt } from './notebook-cells';
import { registerCommand } from './register-command';

/** A document of this scheme carries its own text, as the query of its URI. */
const EXCERPT_SCHEME = 'duplens-excerpt';

const AFTER_CHINESE_SENTENCE = /(?<=[。！？])(?=.)/g;
const SPACE_AFTER_ENGLISH_SENTENCE = /(?<=[.!?]) /g;

/** With a sentence a line, the way that a paragraph is wrapped is no difference. */
function sentencePerLine(text: string): string {
  return oneLine(text).replace(AFTER_CHINESE_SENTENCE, '\n').replace(SPACE_AFTER_ENGLISH_SENTENCE, '\n');
}

/** A read-only document of one paragraph. */
async function excerptOf({ uri, range }: PlainLocation): Promise<{ uri: Uri; name: string }> {
  const document = await documentAt(Uri.parse(uri));
  const fileName = document.uri.path.split('/').at(-1) ?? '';
  const name = nameOfLine(fileName, cellNumberOf(document), range.start.line);
  const query = sentencePerLine(document.getText(toRange(range)));
  return { uri: Uri.from({ scheme: EXCERPT_SCHEME, path: `/${name}`, query }), name };
}

async function diffPlaces(here: PlainLocation, there: PlainLocation): Promise<void> {
  const [a, b] = await Promise.all([here, there].map(excerptOf));
  await commands.executeCommand('vscode.diff', a.uri, b.uri, `${a.name} ↔ ${b.name}`);
}

export function registerDiffPlaces(): Disposable {
  return Disposable.from(
    workspace.registerTextDocumentContentProvider(EXCERPT_SCHEME, { provideTextDocumentContent: ({ query }) => query }),
    registerCommand(DIFF_PLACES_COMMAND, diffPlaces),
  );
}
