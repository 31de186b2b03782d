/** A page and its translation, and what comparing them gives. */
import type { Place } from '../../src/engine/index/document';
import { compareTranslation } from '../../src/engine/translations/comparison';
import { indexOf, textAt } from '../support/in-memory';

export const page = (...blocks: string[]) => `${blocks.join('\n\n')}\n`;
export const table = (header: string, ...rows: string[]) =>
  [header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `| ${row} |`).join('\n');
export const code = (...lines: string[]) => ['```', ...lines, '```'].join('\n');

export function documentsOf(source: string, translation: string, ending = 'md') {
  const index = indexOf({ [`a.${ending}`]: source, [`b.${ending}`]: translation });
  return [index.document(`a.${ending}`)!, index.document(`b.${ending}`)!] as const;
}

export const lineOf = ({ document, start }: Place) => document.positionAt(start).line;

/** As `kind: text`, and then as `source's value ≠ translation's`. */
export function differencesOf(source: string, translation: string, ending?: string) {
  const { omissions, conflicts } = compareTranslation(...documentsOf(source, translation, ending));
  return [
    ...omissions.map(({ kind, place }) => `${kind}: ${textAt(place)}`),
    ...conflicts.flatMap((pair) => pair.conflicts).map(({ here, there }) => `${here} ≠ ${there}`),
  ];
}

export const GUIDE = page(
  '# Larder',
  'Larder keeps track of what is in your kitchen, and suggests meals that use up whatever expires first.',
  '## Backups',
  'Each night the planner copies its data to another disk, and it keeps every copy for 30 days in case you need it.',
  '## Sharing',
  'Run `larder share` to let the other people in your home see the pantry.',
);
export const GUIDE_ZH = page(
  '# Larder',
  'Larder 会记录厨房里现有的食材，并优先推荐能够用掉即将过期食材的菜谱。',
  '## 备份',
  '每天夜里，规划器都会把数据库复制到另一块磁盘上，并且把每份副本保留 30 天，以备不时之需。',
  '## 共享',
  '运行 `larder share`，家里的其他人就能看到食品柜。',
);
export const withoutLastSection = (text: string) => text.slice(0, text.lastIndexOf('\n## '));
