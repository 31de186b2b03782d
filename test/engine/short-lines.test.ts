import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { passagesOf } from '../../src/engine/findings/passages';
import { findingsIn, indexOf, textAt } from '../support/in-memory';
import { KEYS, NETWORK, P } from '../support/samples';

const BORROWING = { minPassage: 8, shortestRun: 8 };
const list = (items: string[]) => items.map((item) => `- ${item}`).join('\n');
const table = (rows: string[][]) =>
  [rows[0], rows[0].map(() => '---'), ...rows.slice(1)].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function borrowed(own: string, source: string, settings: object = BORROWING) {
  const findings = findingsIn(indexOf({ 'a.md': own, 'b.md': source }, settings), 'a.md');
  const passages = findings.flatMap((finding) => passagesOf(finding, finding.matches[0]));
  return {
    words: findings.reduce((sum, { words }) => sum + words, 0),
    sources: passages.map(({ here }) => textAt(here)),
    prose: passages.map(({ here }) => here.document.prose(here)),
  };
}

const SENTENCES = [
  'Each sensor is calibrated by hand before it leaves the factory',
  'Readings are sent to the gateway once every fifteen minutes',
  'A spare battery is kept in the cabinet beside each station',
];
const DUTIES = ['每周一检查水泵', '每月清洗一次滤网', '汛期安排双人值班', '备用电机存放在东库'];

describe('short lines', () => {
  const numbers = Array.from({ length: 40 }, (_, i) => String(i + 1));

  it('do not count as a table of small numbers', () => {
    expect(borrowed(table([numbers, numbers]), table([numbers, numbers])).words).toBe(0);
  });

  it('do not count as the column numbers of two different tables', () => {
    const columns = numbers.slice(0, 12);
    expect(borrowed(list([...SENTENCES, ...columns]), list([...columns, ...DUTIES])).words).toBe(0);
  });

  it('count as a table of measured values', () => {
    const values = numbers.map((number) => `0.${number}7`);
    expect(borrowed(table([values]), table([values])).words).toBe(40);
  });

  it('count as a list of sentences', () => {
    expect(borrowed(`${KEYS}\n\n${list(SENTENCES)}`, `${list(SENTENCES)}\n\n${P}`).words).toBe(32);
  });

  it('count as one sentence among other items', () => {
    const own = list(['Our own first point', SENTENCES[1], 'Another thought that we had']);
    expect(borrowed(own, list(SENTENCES)).sources).toEqual([SENTENCES[1]]);
  });

  it('count as a sentence that the source has within a paragraph', () => {
    expect(borrowed(list([SENTENCES[0]]), `${P} ${SENTENCES[0]}. ${KEYS}`).words).toBe(11);
  });

  it('count as a run, though each is shorter than a sentence', () => {
    const own = list(['大门由物业公司负责看管', ...DUTIES, '其余事项双方另行商定之后写入补充协议', '费用按季度结算']);
    expect(borrowed(own, list(DUTIES)).prose).toEqual([DUTIES.join(' / ')]);
  });

  it('count whatever marks and numbers their list has', () => {
    expect(borrowed(DUTIES.map((duty, i) => `${i + 1}. ${duty}`).join('\n'), list(DUTIES)).words).toBe(16);
  });

  it('count as a table', () => {
    const rows = [
      ['Part', 'Count', 'Price'],
      ['Pump housing', '4', '1250'],
      ['Inlet valve', '12', '86'],
    ];
    expect(borrowed(`${KEYS}\n\n${table(rows)}`, table(rows)).words).toBe(11);
  });

  it('do not count as one stock line', () => {
    const line = 'Thank you for reading.';
    expect(borrowed(`${KEYS}\n\n${line}`, `${P}\n\n${line}`).words).toBe(0);
  });

  it('do not count as one cell, however often it is repeated', () => {
    const answers = table(Array.from({ length: 20 }, () => ['是', '是']));
    expect(borrowed(answers, answers).words).toBe(0);
  });

  it('do not count as a stock phrase in two short sentences', () => {
    const own = 'The results are shown in the table for wheat.';
    expect(borrowed(own, 'The results are shown in the next long chapter.').words).toBe(0);
  });

  it('are not joined over a heading', () => {
    const text = DUTIES.map((duty) => `# ${duty}\n\n${duty}`).join('\n\n');
    expect(borrowed(text, text).words).toBe(0);
  });

  it('are not compared in an ordinary scan', () => {
    expect(borrowed(list(SENTENCES), list(SENTENCES), {}).words).toBe(0);
  });

  it('are found wherever they are cut from a long table', () => {
    const rows = Array.from({ length: 400 }, (_, i) => [`part${i}`, `maker${i * 7}`, `size${i * 13}`]);
    const slices = fc.tuple(fc.integer({ min: 0, max: 300 }), fc.integer({ min: 20, max: 100 }));
    const isFound = ([first, count]: number[]) => {
      const { words } = borrowed(`${NETWORK}\n\n${table(rows.slice(first, first + count))}`, table(rows));
      expect(words).toBeLessThanOrEqual(count * 3);
      expect(words).toBeGreaterThanOrEqual(count * 3 * 0.85);
    };
    fc.assert(fc.property(slices, isFound), { seed: 1, numRuns: 30 });
  });
});
