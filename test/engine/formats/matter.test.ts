import { describe, expect, it } from 'vitest';
import { enabledBlocks } from '../../../src/engine/formats/disabling';
import { formatOfPath } from '../../../src/engine/formats/formats';
import { matterOf } from '../../../src/engine/formats/matter/matter';
import { KEYS, P, Z } from '../../support/samples';

const PLEDGE = '本人郑重声明：这篇学位论文由我在导师指导下独立写成，引用之处均已注明，如有不实愿承担一切责任。';
const PLEDGE_EN = 'I declare that this thesis is my own work, and that every source which I used is named in it.';
const THANKS = '感谢导师三年来的耐心指导，也感谢实验室的同学在数据采集期间给予的帮助。';

/** What is compared of some lines, without the headings. A line that starts with "#" is a heading. */
function bodyOf(name: string, ...lines: string[]) {
  const text = lines.join('\n\n');
  const body = enabledBlocks(text, formatOfPath(name)!).filter(({ kind }) => kind !== 'heading');
  return body.map(({ start, end }) => text.slice(start, end));
}

describe('a thesis', () => {
  const THESIS = [
    ...['某某大学', '硕士学位论文', '指导教师：某某'],
    ...['学位论文原创性声明', PLEDGE, '作者签名： 年 月 日'],
    ...['摘 要', Z],
    ...['目 录', '第一章 绪论 ........ 1', '第二章 一个很长的', '标题 12', '致谢 XI'],
    ...['第一章 绪论', KEYS],
    ...['参考文献', '[1] 某某. 一本书[M]. 某地: 某出版社, 2020.'],
    ...['致　谢', THANKS],
    ...['附录', P],
  ];

  it.each(['a.txt', 'a.md', 'a.docx'])('in %s has only its body compared, though no heading is marked', (name) => {
    expect(bodyOf(name, ...THESIS)).toEqual(['摘 要', Z, '第一章 绪论', KEYS, '附录', P]);
  });

  it('has each part that was left out named', () => {
    const text = THESIS.join('\n\n');
    const format = formatOfPath('a.txt')!;
    const kinds = matterOf(text, format.blocks(text), format).map(({ kind }) => kind);
    expect(kinds).toEqual(['cover', 'declaration', 'contents', 'references', 'acknowledgements']);
  });

  it('in English is read likewise', () => {
    const lines = ['# A Title', 'A. Student', '# Declaration of Authorship', PLEDGE_EN, '# 1 Setting', P];
    expect(bodyOf('a.md', ...lines, '# Acknowledgments', 'I thank my tutor.')).toEqual([P]);
  });

  it('keeps the text that follows a declaration with no heading between them', () => {
    expect(bodyOf('a.txt', '原创性声明', PLEDGE, P, Z)).toEqual([P, Z]);
  });

  it('keeps what follows the thanks, if its heading is not marked', () => {
    expect(bodyOf('a.pdf', '致谢', '时光飞逝。', THANKS, '某某', Z, P)).toEqual([Z, P]);
  });

  it('keeps what follows the references, if its heading is not marked', () => {
    const entries = ['[1] 某某. 一本书[M]. 2020.', '[2] 某某. 另一本书[M]. 2021.', '[3] 某某. 第三本书[M]. 2022.'];
    expect(bodyOf('a.pdf', '参考资料', ...entries, '二、方案', Z)).toEqual(['二、方案', Z]);
  });

  it.each([
    ['Problem Statement', 'In this thesis I study how my own town moves its goods.'],
    ['Declaration', 'In this thesis I study how a variable is declared.'],
    ['Results', 'In this chapter I confirm that academic results improve, as the thesis predicts.'],
  ])('keeps the text under "%s", which pledges nothing', (title, text) => {
    expect(bodyOf('a.docx', `§ ${title}`, text)).toEqual([text]);
  });

  it('keeps a sentence with an ellipsis after its contents', () => {
    expect(bodyOf('a.pdf', '目录', '绪论 ........ 1', `他说………${Z}`)).toEqual([`他说………${Z}`]);
  });

  it('keeps a list that stands before its abstract', () => {
    expect(bodyOf('a.pdf', '某某大学', '• 一条要点', '摘要', Z)).toEqual(['一条要点', '摘要', Z]);
  });

  it('in several files has the one with its thanks left out', () => {
    expect(bodyOf('thanks.typ', '= 致谢', THANKS)).toEqual([]);
  });

  it('keeps a sentence that stands before its abstract', () => {
    expect(bodyOf('a.pdf', '某某大学', Z, '摘要', KEYS)).toEqual([Z, '摘要', KEYS]);
  });

  it('does not take "Chapter 1" for an entry of its contents', () => {
    expect(bodyOf('a.pdf', 'Contents', 'Setting 1', 'Chapter 1', P)).toEqual(['Chapter 1', P]);
  });

  it('in print has a declaration and contents left out that have no title', () => {
    expect(bodyOf('a.pdf', PLEDGE_EN, 'Setting ........ 1 Method ........ 9', 'Name: ........', P)).toEqual([
      'Name: ........',
      P,
    ]);
  });

  it('in LaTeX has the thanks in an environment left out', () => {
    expect(bodyOf('a.tex', '\\begin{acknowledgements}', THANKS, '\\end{acknowledgements}', Z)).toEqual([Z]);
  });
});

describe('a document that is no thesis', () => {
  it('has its thanks compared, if it is a manual', () => {
    expect(bodyOf('README.md', '# Tool', P, '## Acknowledgements', THANKS)).toEqual([P, THANKS]);
  });

  it.each([
    ['References', 'In 2021 we rewired the county hospital without closing a ward.'],
    ['参考资料', '我公司于2021年承建了县医院的配电改造工程。'],
    ['Acknowledgement', KEYS],
  ])('has the prose under "%s" compared', (title, text) => {
    expect(bodyOf('a.docx', `§ ${title}`, text, P)).toEqual([text, P]);
  });

  it("has a bidder's pledge compared", () => {
    const pledge = '我公司郑重承诺：所提供的全部材料真实有效，如有虚假愿意承担由此产生的一切法律责任。';
    expect(bodyOf('a.docx', '投标承诺书', pledge)).toEqual(['投标承诺书', pledge]);
  });
});
