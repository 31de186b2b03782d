import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allFindings, buildReport } from '../../src/reports/report';
import { KEYS, NETWORK, P, QUOTA_ZH, RESTORE, Z } from '../support/samples';
import { Project } from '../workspace/project';

const OWN_ZH = '我们在三个季节里走访了十二个村庄，记录了每一口水井的深度和水温。';

async function ratesOf(thesis: string[], sources: Record<string, string>, name = 't.md') {
  const files = Object.entries(sources).map(([path, text]) => [`lib/${path}`, text]);
  const project = new Project({ [name]: thesis.join('\n\n'), ...Object.fromEntries(files) });
  const workspace = await project.scan([name], { against: ['lib'] });
  return buildReport({ workspace, findings: allFindings(workspace) }).documents[0];
}

const countHan = (text: string) => text.match(/\p{sc=Han}/gu)!.length;
const countWords = (text: string) => text.split(' ').length;

describe('the rate against a library', () => {
  it('counts each Chinese character, and each word of English', async () => {
    expect(await ratesOf([Z, P], { 'a.md': Z })).toMatchObject({
      units: countHan(Z) + countWords(P),
      duplicatedUnits: countHan(Z),
    });
  });

  it('is a share of short lines and tables too, and not of headings or code', async () => {
    const thesis = ['# 标题', Z, '- 短行', '| 甲 | 乙 |\n|---|---|\n| 丙 | 丁 |', '```\ncode here\n```'];
    expect(await ratesOf(thesis, { 'a.md': Z })).toMatchObject({ units: countHan(Z) + 6 });
  });

  it("leaves the author's own clauses out of an edited paragraph", async () => {
    const rates = await ratesOf([`在我看来，${Z}下文还会谈到。`], { 'a.md': Z });
    expect(rates.duplicatedUnits).toBe(countHan(Z));
  });

  it('counts a cited quotation apart, and not one without a citation', async () => {
    const rates = await ratesOf([`他写道：“${Z}”[1]`, `另有人说："${P}"`], { 'a.md': `${Z}\n\n${P}` });
    expect(rates.duplicatedUnits).toBe(countHan(Z) + countWords(P));
    expect(rates.rateWithoutQuotes).toBeCloseTo(countWords(P) / rates.units!, 4);
  });

  it('is no share of the boilerplate', async () => {
    const files = {
      '.duplens.json': '{ "boilerplate": ["form.md"] }',
      'form.md': P,
      't.md': `${P} ${KEYS}`,
      'lib/a.md': KEYS,
    };
    const workspace = await new Project(files).scan(['t.md'], { against: ['lib'] });
    const [rates] = buildReport({ workspace, findings: allFindings(workspace) }).documents;
    expect(rates).toMatchObject({ units: countWords(KEYS), rate: 1 });
  });

  describe('in a paragraph that holds a note', () => {
    const [first, second] = P.split('. ');
    const withNote = (note: string) => `${first}.\\footnote{${note}} ${second}`;

    it.each([
      ['the paragraph', P, countWords(P)],
      ['the note', KEYS, countWords(KEYS)],
      ['both', `${P}\n\n${KEYS}`, countWords(P) + countWords(KEYS)],
    ])('counts what is copied of %s', async (_, source, duplicatedUnits) => {
      expect(await ratesOf([withNote(KEYS), NETWORK], { 'a.md': source }, 't.tex')).toMatchObject({
        units: countWords(`${P} ${KEYS} ${NETWORK}`),
        duplicatedUnits,
      });
    });

    it('takes a quotation with a footnote for cited', async () => {
      const rates = await ratesOf([`He says: \`\`${P}''\\footnote{A book.} and no more.`], { 'a.md': P }, 't.tex');
      expect(rates).toMatchObject({ duplicatedUnits: countWords(P), rateWithoutQuotes: 0 });
    });

    it('masks boilerplate in the note, and counts the paragraph', async () => {
      const config = '{ "boilerplate": ["form.md"] }';
      const files = { '.duplens.json': config, 'form.md': KEYS, 't.tex': withNote(KEYS), 'lib/a.md': P };
      const workspace = await new Project(files).scan(['t.tex'], { against: ['lib'] });
      const [rates] = buildReport({ workspace, findings: allFindings(workspace) }).documents;
      expect(rates).toMatchObject({ units: countWords(P), rate: 1 });
    });
  });

  it('counts a copied sentence whose words are also in an earlier phrase of the source', async () => {
    const sentence = 'The last layer holds one neuron that gives the prediction.';
    const source = `The first layer holds one neuron that gives each value to the rest. ${sentence}`;
    expect((await ratesOf([`${KEYS} ${sentence} ${NETWORK}`], { 'a.md': source })).duplicatedUnits).toBe(10);
  });

  it('lists every source', async () => {
    const sources = Object.fromEntries(Array.from({ length: 14 }, (_, i) => [`${i}.md`, Z]));
    expect((await ratesOf([Z], sources)).sources).toHaveLength(14);
  });

  it('says which parts were left out', async () => {
    const rates = await ratesOf(['某某大学', '# 摘要', Z, '# 致谢', `${OWN_ZH}谢谢。`], {
      'a.md': `${OWN_ZH}\n\n${P}`,
    });
    expect(rates).toMatchObject({ rate: 0, units: countHan(Z), leftOut: ['cover', 'acknowledgements'] });
  });

  it('equals a count of the paragraphs that were copied, whichever they are', async () => {
    const texts = [Z, OWN_ZH, P, RESTORE, KEYS, NETWORK, QUOTA_ZH];
    const lengths = await Promise.all(texts.map(async (text) => (await ratesOf([text], { 'a.md': 'x' })).units!));
    const lengthOfAll = (chosen: string[]) => chosen.reduce((sum, text) => sum + lengths[texts.indexOf(text)], 0);
    const some = fc.shuffledSubarray(texts, { minLength: 1 });
    const property = fc.asyncProperty(some, some, some, async (thesis, a, b) => {
      const chapters = thesis.flatMap((text, i) => [`# Part ${'x'.repeat(i + 1)}`, text]);
      const rates = await ratesOf(chapters, { 'a.md': a.join('\n\n'), 'b.md': b.join('\n\n') });
      const isCopied = (text: string) => a.includes(text) || b.includes(text);
      const fromEach = [a, b].map((source) => lengthOfAll(thesis.filter((text) => source.includes(text))));
      expect(rates.duplicatedUnits).toBe(lengthOfAll(thesis.filter(isCopied)));
      expect(rates.sources.at(0)?.rate ?? 0).toBeCloseTo(Math.max(...fromEach) / lengthOfAll(thesis), 3);
      expect(rates.chapters!.map(({ rate }) => rate)).toEqual(thesis.map((text) => Number(isCopied(text))));
    });
    await fc.assert(property, { seed: 16, numRuns: 30 });
  });
});

describe('the chapters', () => {
  const titlesOf = async (lines: string[], name?: string) => {
    const withText = lines.flatMap((line) => [line, OWN_ZH]);
    return (await ratesOf(withText, { 'a.md': Z }, name)).chapters!.map(({ title }) => title);
  };

  it('are the headings under the title of the work', async () => {
    expect(await titlesOf(['# Work', '## One', '### Part', '## Two'])).toEqual(['Work', 'One', 'Two']);
  });

  it('are the numbered ones, with the abstract and the conclusion, whatever stands further out', async () => {
    const lines = ['# 题目', '## 摘要', '### 第一章 绪论', '#### 1.1 背景', '### 第二章 方法', '### 结论'];
    expect(await titlesOf(lines)).toEqual(['', '摘要', '第一章 绪论', '第二章 方法', '结论']);
  });

  it('give no name to the text after the keywords of an abstract, or after the contents', async () => {
    expect(await titlesOf(['# 摘要', '关键词：水井', '# 目录', '# 结论'])).toEqual(['摘要', '', '', '结论']);
  });

  it('may have bare numbers', async () => {
    expect(await titlesOf(['## 1 绪论', '## 1.1 背景', '## 2 方法'])).toEqual(['1 绪论', '2 方法']);
  });

  it('are not the numbered steps of several sections', async () => {
    expect(await titlesOf(['# One', '## 1. Do', '## 2. Undo', '# Two', '## 1. Do'])).toEqual(['One', 'Two']);
  });

  it('are found in plain text, where a sentence about a chapter or the header of a page is none', async () => {
    const lines = ['Chapter 1 Setting', 'Chapter 2 explains the method', 'Chapter 1 Setting', 'Chapter 2 Method'];
    expect(await titlesOf(lines, 't.txt')).toEqual(['Chapter 1 Setting', 'Chapter 2 Method']);
  });
});
