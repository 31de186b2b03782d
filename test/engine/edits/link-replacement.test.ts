import { describe, expect, it } from 'vitest';
import { linkReplacementOf, linkTargetsOf } from '../../../src/engine/edits/link-replacement';
import { applyEdits } from '../../../src/engine/edits/text-edit';
import { identicalMatch } from '../../../src/engine/findings/finding';
import { markdown } from '../../../src/engine/formats/markdown/markdown';
import { Document, type Paragraph } from '../../../src/engine/index/document';
import { longestBlockOf } from '../../support/merging';
import { P, Z, Z_TRADITIONAL } from '../../support/samples';

const [FIRST, SECOND] = P.split(/(?<=\.) /);
const SEE = 'See [Backups](guide.md#backups).';
const guide = (text: string) => `# Backups\n\n${text}`;

function replaced(copy: string, original = guide(P), { copyPath = 'a.md', originalPath = 'guide.md' } = {}) {
  const replacement = linkReplacementOf(longestBlockOf(copyPath, copy), longestBlockOf(originalPath, original));
  return replacement && applyEdits(copy, replacement.edits);
}

describe('replacing a copy with a link', () => {
  it.each([
    ['the whole of an identical copy', P, SEE],
    ['a copy that differs in styles and commas', P.replace('server,', '**server**'), SEE],
    ['around its own sentences', `Mine. ${FIRST} Mine too. ${SECOND} Last.`, `Mine. ${SEE} Mine too. Last.`],
    ['in a wrapped quote', `> ${FIRST}\r\n> Mine.\r\n> ${SECOND}\r\n`, `> ${SEE}\r\n> Mine.\r\n`],
    ['after a task box', `- [x] ${P}`, `- [x] ${SEE}`],
    ['between pictures', `![a](a.png) ${P} ![b](b.png)`, `![a](a.png) ${SEE} ![b](b.png)`],
    ['around comments', `${FIRST} <!-- check --> <a id="x"></a>${SECOND}`, `${SEE} <!-- check --> <a id="x"></a>`],
    ['with the markers of its styles', `**${FIRST}** *Mine.*`, `${SEE} *Mine.*`],
    ['as HTML in HTML', `<ul><li>${P}</li></ul>`, '<ul><li>See <a href="guide.md#backups">Backups</a>.</li></ul>'],
  ])('replaces %s', (_, copy, result) => {
    expect(replaced(copy)).toBe(result);
  });

  it.each([
    ['30 days', '60 days'],
    ['can', 'cannot'],
    ['30 Mb', '30 MB'],
    ['`--force`', '`-force`'],
    ['[this](a.md)', '[this](b.md)'],
    ['✅', '❌'],
    ['A or B', 'A and B'],
    ['~~30~~', '30'],
    ['![icon](i.png)', '![icon](i.png)'],
    ['e.g. Linux', 'e.g. Windows'],
  ])('keeps a sentence with %s where the original has %s', (own, theirs) => {
    expect(replaced(`${P} Mind ${own} here.`, guide(`${P} Mind ${theirs} here.`))).toBe(`${SEE} Mind ${own} here.`);
  });

  it('keeps a sentence that introduces the next block', () => {
    expect(replaced(`${P} Run this:`, guide(`${P} Run this:`))).toBe(`${SEE} Run this:`);
  });

  it.each([
    [`${Z}另有说明。`, '参见[Backups](guide.md#backups)。另有说明。'],
    [Z_TRADITIONAL, '參見[Backups](guide.md#backups)。'],
  ])('writes in the copy’s script: %#', (copy, result) => {
    expect(replaced(copy, guide(Z))).toBe(result);
  });

  it('escapes a bar in a table cell', () => {
    const table = (cell: string) => `| a | b |\n|---|---|\n| ${cell} | c |`;
    expect(replaced(table(P), `# In | out\n\n${P}`)).toBe(table('See [In \\| out](guide.md#in--out).'));
  });

  it('is not offered for a few words', () => {
    expect(replaced(`${FIRST} Take care.`, guide(`${SECOND} Take care.`))).toBeUndefined();
  });

  it('is not offered in another format', () => {
    expect(replaced(P, guide(P), { copyPath: 'a.rst' })).toBeUndefined();
  });
});

describe('the link', () => {
  it.each([
    ['## Backups {#keep}', '[Backups](guide.md#keep)'],
    ['## Backups { #keep }', '[Backups](guide.md#keep)'],
    ['## Backups {: #keep .wide }', '[Backups](guide.md#keep)'],
    ['## Backups {/* #keep */}', '[Backups](guide.md#keep)'],
    ['## Backups {/*keep*/}', '[Backups](guide.md#keep)'],
    ['## Backups {/* check this */}', '[Backups](guide.md#backups)'],
    ['## Backups <a name="keep"></a>', '[Backups](guide.md#keep)'],
    ['## <a id="keep"></a>Backups', '[Backups](guide.md#keep)'],
    ['<h2 id="keep">Backups</h2>', '[Backups](guide.md#keep)'],
    ['## Backups\n\n## Other\n\n### Backups', '[Backups](guide.md#backups-1)'],
    ['## The `max_days` *option* & [more](m.md)', '[The max_days option & more](guide.md#the-max_days-option--more)'],
    ['## 备份（可选）', '[备份（可选）](guide.md#备份可选)'],
    ['---\ntitle: "Backups: a guide"\n---', '[Backups: a guide](guide.md)'],
    ['---\r\nid: b\r\ntitle: Backups\r\n---', '[Backups](guide.md)'],
    ["+++\ntitle = 'Backups'\n+++", '[Backups](guide.md)'],
    ['', '[guide.md](guide.md)'],
  ])('under %j is %s', (top, link) => {
    expect(replaced(P, `${top}\n\n${P}`)).toBe(`See ${link}.`);
  });

  it.each([
    ['<section id="keep">\n<h2>Backups</h2>', '#keep'],
    ['<div id="other"></div><h2>Backups</h2>', ''],
  ])('has only an anchor that the HTML page has: %j', (top, fragment) => {
    const paths = { copyPath: 'x/a.md', originalPath: 'my guide.html' };
    expect(replaced(P, `${top}<p>${P}</p>`, paths)).toBe(`See [Backups](../my%20guide.html${fragment}).`);
  });
});

describe('the targets', () => {
  function copiesIn(path: string, text = guide(P)) {
    const document = new Document(path, text, markdown);
    const blocks = markdown.blocks(text).filter(({ kind }) => kind !== 'heading');
    return blocks.map(({ start, end }) => ({ document, start, end }) as Paragraph);
  }

  it('have a guide before dated pages, and no unsaved document', () => {
    const dated = ['CHANGELOG.md', 'releases/release-7.1.md', '2024-05-01-news.md'];
    const matches = [...dated, 'untitled:Untitled-1', 'guide.md'].map((path) => identicalMatch(copiesIn(path)[0]));
    const targets = linkTargetsOf(copiesIn('a.md')[0], matches);
    expect(targets.map(({ document }) => document.path)).toEqual(['guide.md', ...dated]);
  });

  it('are distinct sections, and never the copy’s own', () => {
    const [copy, ...others] = copiesIn('a.md', ['# One', P, P, '# Two', P, P].join('\n\n'));
    expect(linkTargetsOf(copy, others.map(identicalMatch))).toEqual([others[1]]);
  });
});
