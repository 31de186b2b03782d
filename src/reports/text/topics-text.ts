import * as l10n from '@vscode/l10n';
import { printableLine } from '../../engine/text/printable';
import { counted } from '../numbers';
import { type TextStyle, textStyle } from './style';

const SHOWN_MEMBERS = 5;

export interface TopicMember {
  path: string;
  /** Present when paragraphs are sorted, and not files. */
  line?: number;
  /** Present with the line, in a notebook. */
  cell?: number;
  share: number;
  excerpt: string;
}

export interface Topic {
  words: string[];
  documents: TopicMember[];
}

function memberLine({ path, line, cell, share, excerpt }: TopicMember, style: TextStyle): string {
  const lineName = line ? `${path}:${line}` : path;
  const where = cell && line ? l10n.t('{0} cell {1}:{2}', path, cell, line) : lineName;
  return `  ${share.toFixed(2)}  ${style.cyan(printableLine(where))}  ${printableLine(excerpt)}`;
}

function topicText({ words, documents }: Topic, style: TextStyle): string {
  const size = counted(documents.length, 'text');
  const heading = `${style.bold(printableLine(words.join(', ')))} ${style.dim(`(${size})`)}`;
  const members = documents.slice(0, SHOWN_MEMBERS).map((member) => memberLine(member, style));
  return [heading, ...members].join('\n');
}

export function topicsText(topics: readonly Topic[], isColoured: boolean): string {
  const style = textStyle(isColoured);
  return topics.map((topic) => topicText(topic, style)).join('\n\n');
}
