import { clip } from '../../engine/matching/differences';
import type { Document } from '../../engine/index/document';
import { proseOfAll } from '../../workspace/comparing';
import { InputError } from '../../platform/errors';
import type { TopicsFlags } from '../commands/topics';
import { coloursFor } from '../../reports/marked-text';
import { counted, noticeSkipped, print, printable } from '../terminal';
import { withModel } from '../with-model';

const MOST_TOPICS = 200;
const SHOWN_MEMBERS = 5;

interface Item {
  path: string;
  line?: number;
  text: string;
}

function itemsOf(document: Document, by: TopicsFlags['by']): Item[] {
  const { path, text, format } = document;
  if (by === 'file') return [{ path, text: proseOfAll(text, format) }];
  return format
    .blocks(text)
    .flatMap((block) =>
      block.kind === 'heading'
        ? []
        : { path, line: document.positionAt(block.start).line, text: document.prose(block) },
    );
}

export async function topics(paths: string[], flags: TopicsFlags): Promise<void> {
  if ((flags.count ?? 0) > MOST_TOPICS) throw new InputError(`--count is limited to ${MOST_TOPICS}.`);
  const { found, skipped } = await withModel(paths, flags, async ({ workspace, model, task }) => {
    noticeSkipped(workspace);
    const by = flags.by ?? (workspace.index.size > 1 ? 'file' : 'paragraph');
    const items = workspace.index.documents().flatMap((document) => itemsOf(document, by));
    if (items.length < 2)
      throw new InputError(
        `Topics need several texts, and ${counted(items.length, by)} was read. Put an empty line between the texts of one file.`,
      );
    const clusters = await model.call(
      'cluster',
      { texts: items.map(({ text }) => text), count: flags.count ?? workspace.config.topics, method: flags.method },
      task,
    );
    const documentOf = (
      { path, line, text }: Item,
      share: number,
    ): Omit<Item, 'text'> & { share: number; excerpt: string } => ({
      path,
      line,
      share,
      excerpt: clip(text.split('\n', 1)[0], 60),
    });
    return {
      skipped: workspace.skipped(),
      found: clusters.map(({ words, members }) => ({
        words,
        documents: members.map(({ text, share }) => documentOf(items[text], share)),
      })),
    };
  });
  if (found.length === 0) throw new InputError('There are no topics to find, because no two texts share a word.');
  if (flags.format === 'json') return print(JSON.stringify({ schema: 1, topics: found, skipped }));
  const { bold, cyan, dim } = coloursFor(false);
  const sections = found.map(({ words, documents }) => [
    `${bold(words.join(', '))} ${dim(`(${counted(documents.length, 'text')})`)}`,
    ...documents
      .slice(0, SHOWN_MEMBERS)
      .map(
        ({ path, line, share, excerpt }) =>
          `  ${share.toFixed(2)}  ${cyan(printable(line ? `${path}:${line}` : path))}  ${printable(excerpt)}`,
      ),
  ]);
  return print(sections.map((lines) => lines.join('\n')).join('\n\n'));
}
