import { describe, expect, it } from 'vitest';
import { KEYS, P, Z } from '../../support/samples';
import { bodySources } from './blocks';

const POSTS = {
  English: [
    'How can I reset the password of my account',
    'What is the best way to export my invoices',
    'Why does the app keep signing me out of it',
    'Where do I find the list of all my devices',
  ],
  Chinese: [
    '今天的足球比赛太精彩了球队赢了',
    '这场足球比赛球队进了三个球',
    '球队教练说下场比赛一定要赢',
    '这家餐厅的火锅味道真的很好吃',
  ],
};

describe('plain text', () => {
  it.each(Object.entries(POSTS))('takes %s posts with no stops a line each', (_, posts) => {
    expect(bodySources('a.txt', posts.join('\n'))).toEqual(posts);
  });

  it('takes a paragraph a line', () => {
    expect(bodySources('a.txt', `${P}\n${KEYS}\n${Z}\n`)).toEqual([P, KEYS, Z]);
  });

  it('joins hard-wrapped lines', () => {
    const wrapped = [P, KEYS].map((text) => text.replace(/(.{40,60}) /g, '$1\n'));
    expect(bodySources('A.TXT', wrapped.join('\n\n'))).toEqual(wrapped);
  });
});
