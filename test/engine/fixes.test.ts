import fc from 'fast-check';
import { expect, it } from 'vitest';
import { linkToSection, referTo } from '../../src/engine/edits/links';
import { rewrite } from '../../src/engine/edits/rewrite';
import { indexOf, kindsBetween } from '../support/in-memory';
import { SEEDED, writers } from '../support/prose';
import { P, Z, Z_TRADITIONAL } from '../support/samples';

/** The document `target` after its last paragraph has taken the wording of that of `model`. */
function rewritten(target: string, model: string, [targetPath, modelPath] = ['a.md', 'b.md']) {
  const index = indexOf({ [targetPath]: target, [modelPath]: model }, { minLength: 5 });
  const [paragraph, other] = [targetPath, modelPath].map((path) => index.document(path)!.paragraphs.at(-1)!);
  const source = rewrite(paragraph, other);
  return source && target.slice(0, paragraph.start) + source + target.slice(paragraph.end);
}

const dressed = (text: string) =>
  `> 1. ${text.replace('data folder', '**data folder**').replace('scheduler', '[scheduler](s.md)').replace('. The', '.\r\n>    The')}\r\n`;

it.each([
  P.replace('30', '60'),
  P.replace('another disk', 'a second, empty disk'),
  P.replace(' and cannot be undone', ''),
  P.replace('Before', 'Just before'),
  P.replace('days.', 'days or longer.'),
  `${P} Then delete it.`,
])('changes the words and keeps markup, indentation and line ends (%#)', (model) =>
  expect(rewritten(dressed(P), model)).toBe(dressed(model)),
);

it('changes Chinese words in place', () =>
  expect(rewritten(`- ${Z.replace('数据目录', '`数据目录`')}`, Z.replace('三十', '六十'))).toBe(
    `- ${Z.replace('数据目录', '`数据目录`').replace('三十', '六十')}`,
  ));

it('carries new markup over, with its links put right', () => {
  expect(rewritten(P, `${P} See [the guide](../guide.md#top).`, ['a.md', 'x/y/b.md'])).toBe(
    `${P} See [the guide](x/guide.md#top).`,
  );
});

it('keeps a table whole', () =>
  expect(rewritten(`| a |\n|---|\n| ${P} |`, `${P} Or a | b.`)).toBe(`| a |\n|---|\n| ${P} Or a \\| b. |`));

it('refuses where markup would be lost or broken', () => {
  expect(rewritten(`${P} See [the guide](g.md).`, P)).toBeUndefined();
  expect(rewritten(P, `[g]: g.md\n\n${P} See [the guide][g].`)).toBeUndefined();
});

it('always makes plain paragraphs identical', () => {
  const property = fc.property(writers, (writer) => {
    const words = writer.words(50);
    const model = writer.join(writer.vary(words));
    expect(kindsBetween(rewritten(`- ${writer.join(words)}`, model)!, model)).toEqual(['identical']);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

it('links to the section of the original', () => {
  const index = indexOf({ 'x/a.md': P, 'my docs/b.md': `# Set up\n\n## Set up\n\n${P}\n\n## 升级 {#up}\n\n${Z}` });
  const links = index
    .document('my docs/b.md')!
    .paragraphs.map((paragraph) => linkToSection(paragraph, index.document('x/a.md')!));
  expect(links).toEqual(['[Set up](../my%20docs/b.md#set-up-1)', '[升级](../my%20docs/b.md#up)']);
});

it.each([
  ['a.dita', `<p>${P}</p>`, '&amp; job #2'],
  ['a.tex', P, '\\& job \\#2'],
])('escapes what %s reserves', (name, target, written) => {
  expect(rewritten(target, P.replace('scheduler', 'scheduler & job #2'), [name, 'b.md'])).toBe(
    target.replace('scheduler', `scheduler ${written}`),
  );
});

it('changes a cell of a drawn table only if it keeps its width', () => {
  const table = (text: string) =>
    [`+${'-'.repeat(P.length + 2)}+`, `| ${text} |`, `+${'-'.repeat(P.length + 2)}+`].join('\n');
  expect(['60', '120'].map((days) => rewritten(table(P), P.replace('30', days), ['a.rst', 'b.md']))).toEqual([
    table(P.replace('30', '60')),
    undefined,
  ]);
});

it.each([
  [
    P.replace('cannot be undone', '**cannot be undone**'),
    P.replace('Before', '**Before**').replace('and cannot be undone', 'for good'),
    'md',
  ],
  [P.replace('scheduler', '__scheduler__'), `${P} See the **guide**.`, 'md'],
  [P.replace('30 days', '[30 days]'), `${P} See the **guide**.`, 'md'],
  [P.replace('disk. ', 'disk.  \n'), `${P} See the **guide**.`, 'md'],
  [`[^1]: Mine\n\n${P}`, `[^1]: Theirs\n\n${P} The law[^1] says so.`, 'md'],
  [P, `[guide]: g.md\n\n${P} See the [guide][].`, 'md'],
  [P, `${P} See the \`guide\`_.`, 'rst'],
  [P, `${P} See the <a href="g.html">guide</a>.`, 'html'],
])('refuses to drop markup, or to bring a reference that would point elsewhere (%#)', (target, model, ending) => {
  expect(rewritten(target, model, [`a.${ending}`, `x/b.${ending}`])).toBeUndefined();
});

it('never mixes Traditional and Simplified characters', () => {
  expect(rewritten(Z, Z_TRADITIONAL.replace('三十天', '三十個工作日'))).toBe(Z.replace('三十天', '三十个工作日'));
  expect(rewritten(Z_TRADITIONAL, Z.replace('三十', '六十'))).toBe(Z_TRADITIONAL.replace('三十', '六十'));
  expect(rewritten(Z_TRADITIONAL, Z.replace('三十天', '三十个工作日'))).toBeUndefined();
});

it('keeps the box of a task that becomes a link, and refuses to drop a picture', () => {
  const index = indexOf({
    'a.md': `- [x] ${P}\n\n${P}\n![steps](up.png)`,
    'b.html': `<h2 class="x" id="up">Notes</h2><p>${P} <img src="down.png"></p>`,
  });
  const [original] = index.document('b.html')!.paragraphs;
  expect(index.document('a.md')!.paragraphs.map((paragraph) => referTo(original, paragraph))).toEqual([
    '[x] See [Notes](b.html#up).',
    undefined,
  ]);
});
