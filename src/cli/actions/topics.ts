import * as l10n from '@vscode/l10n';
import type { Document } from '../../engine/index/document';
import { clip } from '../../engine/matching/abridge';
import { InputError } from '../../platform/errors';
import { counted } from '../../reports/numbers';
import { type Topic, type TopicMember, topicsText } from '../../reports/text/topics-text';
import { proseOfAll } from '../../engine/formats/format';
import type { Workspace } from '../../workspace/workspace';
import type { FormatFlags, WorkspaceFlags } from '../flags';
import { type ModelRun, withModel } from '../opening';
import { noticeSkipped, print, showsColour } from '../terminal';

export interface TopicsFlags extends WorkspaceFlags, FormatFlags {
  count?: number;
  method: 'lda' | 'plsa';
  by?: 'file' | 'paragraph';
}

const MOST_TOPICS = 200;
const EXCERPT_LENGTH = 60;

/** A file or a paragraph that is to be sorted. */
interface Item {
  path: string;
  line?: number;
  cell?: number;
  text: string;
}

function fileItem({ path, text, format }: Document): Item {
  return { path, text: proseOfAll(text, format) };
}

function paragraphItems(document: Document): Item[] {
  const blocks = document.format.blocks(document.text).filter(({ kind }) => kind !== 'heading');
  return blocks.map((block) => {
    const { line, cell } = document.positionAt(block.start);
    return { path: document.path, line, cell, text: document.prose(block) };
  });
}

function itemsOf({ index }: Workspace, flags: TopicsFlags): Item[] {
  const by = flags.by ?? (index.size > 1 ? 'file' : 'paragraph');
  const items = by === 'file' ? index.documents().map(fileItem) : index.documents().flatMap(paragraphItems);
  if (items.length < 2) {
    const problem = l10n.t('Topics need several texts, and {0} was read.', counted(items.length, by));
    throw new InputError(l10n.t('{0} Put an empty line between the texts of one file.', problem));
  }
  return items;
}

function memberOf({ path, line, cell, text }: Item, share: number): TopicMember {
  const [firstLine] = text.split('\n', 1);
  return { path, line, cell, share, excerpt: clip(firstLine, EXCERPT_LENGTH) };
}

async function findTopics({ workspace, model, task }: ModelRun, flags: TopicsFlags): Promise<Topic[]> {
  const items = itemsOf(workspace, flags);
  const texts = items.map(({ text }) => text);
  const count = flags.count ?? workspace.config.topics;
  const clusters = await model.call('cluster', { texts, count, method: flags.method }, task);
  return clusters.map(({ words, members }) => ({
    words,
    documents: members.map(({ text: position, share }) => memberOf(items[position], share)),
  }));
}

export async function sortIntoTopics(paths: string[], flags: TopicsFlags): Promise<void> {
  if ((flags.count ?? 0) > MOST_TOPICS) throw new InputError(l10n.t('--count is limited to {0}.', MOST_TOPICS));
  const { topics, skipped } = await withModel(paths, flags, async (run) => {
    noticeSkipped(run.workspace);
    return { topics: await findTopics(run, flags), skipped: run.workspace.skipped() };
  });
  if (topics.length === 0)
    throw new InputError(l10n.t('There are no topics to find, because no two texts share a word.'));
  if (flags.format === 'json') await print(JSON.stringify({ schema: 1, topics, skipped }));
  else await print(topicsText(topics, showsColour()));
}
