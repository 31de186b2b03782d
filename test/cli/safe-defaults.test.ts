import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { duplens, folderWith, scanJson } from '../support/on-disk';
import { KEYS, P, Z } from '../support/samples';

describe('a scan loses nothing', () => {
  it.each(['c.md', 'n.doc', 'c.asciidoc', 'c.txt', 'c.html', 'x/.duplens-baseline.json'])(
    'does not write its report over %s, which it did not scan',
    (name) => {
      const folder = folderWith({ 'a.md': P, 'b.md': P, [name]: KEYS });
      expect(duplens(folder, 'scan', 'a.md', 'b.md', '-o', name)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('was not overwritten'),
      });
      expect(readFileSync(join(folder, name), 'utf8')).toBe(KEYS);
    },
  );

  it.each([
    ['text', 'r.txt'],
    ['html', 'r.html'],
    ['csv', 'r.txt'],
  ])('replaces an earlier %s report in %s', (format, name) => {
    const folder = folderWith({ 'a.md': P, 'b.md': P });
    expect([1, 2].map(() => duplens(folder, 'scan', '-f', format, '-o', name).status)).toEqual([1, 1]);
  });

  it('does not write kept records or vectors over a document', () => {
    const folder = folderWith({ 'c.txt': P, 'thesis.md': KEYS });
    const runs = [
      duplens(folder, 'dedupe', 'c.txt', '-o', 'thesis.md'),
      duplens(folder, 'vectors', 'train', 'c.txt', '--output', 'thesis.md'),
    ];
    expect(runs.map(({ stderr }) => stderr)).toEqual(
      runs.map(() => expect.stringContaining('thesis.md is a document')),
    );
  });

  it.each([['scan'], ['dedupe', 'c.txt'], ['classifier', 'train', 'c.txt']])(
    'does not let %s write over the config',
    (...command) => {
      const folder = folderWith({ 'c.txt': P, '.duplens.json': '{"$schema": "x.json"}' });
      expect(duplens(folder, ...command, '--output', '.duplens.json')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('a file of settings'),
      });
    },
  );

  it('does not rebuild the baseline from a check against a library', () => {
    const folder = folderWith({ 'a.md': P, 'library/b.md': P });
    expect(duplens(folder, 'scan', '--against', 'library', '--update-baseline')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot be used with'),
    });
  });
});

describe('a copy is found', () => {
  it('in Chinese UTF-8 with a cut character', () => {
    const folder = folderWith({ 'a.md': Z });
    writeFileSync(join(folder, 'b.md'), Buffer.concat([Buffer.from(`${Z}\n\n`), Buffer.from([0xe4, 0xb8, 0x0a])]));
    expect(scanJson(folder).summary.duplicated).toBe(2);
  });

  it.each([
    ['list.md', `# Guide\n\n- Setup\n- References\n\nSteps:\n\n1. ${P}\n2. ${KEYS}\n`],
    ['above.tex', `${P}\n% duplens-disable\n${KEYS}\n`],
    ['maths.tex', `It is $5\\,\\mu$$\\mathrm{m}$ wide.\n\n${P}\n`],
    ['unclosed.tex', `So $$x.\n\n${P}\n`],
    ['preamble.tex', `\\begin{abstract}\n${P}\n\\end{abstract}\n\\begin{document}\n`],
    ['proof.tex', `\\begin{proof}{\\em ${P}}\\end{proof}\n`],
    [
      'note.dita',
      `<concept><conbody><note>${P.replace('index', '<xmlelement>index</xmlelement>')}</note></conbody></concept>`,
    ],
    ['myst.md', `\`\`\`{note}\n:class: wide\n${P}\n\`\`\`\n\n\`\`\`\n${P}\n\`\`\`\n`],
    ['chapter.tex', `${P}\n\n\\begin{abstract}\nShort.\n\\end{abstract}\n`],
    ['fence.md', `\`\`\`{note} ${P}\n\`\`\`\n`],
    ['api.md', `## 5. Reference\n\n- ${P}\n`],
    [
      'thesis.txt',
      `参考文献\n\n[1] 甲. 乙[J]. 2020.\n\n[2] 丙. 丁[J]. 2021.\n\n攻读硕士学位期间取得的研究成果\n\n${P}\n`,
    ],
    ['quote.tex', `\\begin{quote}{${P}}\\end{quote}\n`],
  ])('in %s', (name, text) => {
    expect(scanJson(folderWith({ [name]: text, 'b.md': P })).summary.duplicated).toBe(2);
  });

  it.each([
    ['100Mbps', '200Mbps'],
    ['512Mi', '256Mi'],
    ['30 hrs', '30 days'],
    ['30 meters', '30 feet'],
    ['$30', '€30'],
    ['30px', '60px'],
    ['5V', '12V'],
    ['3GHz', '3MHz'],
  ])('and conflicts where it says %s for %s', (one, other) => {
    const folder = folderWith({ 'a.md': P.replace('30 days', one), 'b.md': P.replace('30 days', other) });
    expect(duplens(folder, 'scan').stdout).toMatch(/conflict/i);
  });
});

it('names a link to an ignored file as skipped', () => {
  const folder = folderWith({ '.gitignore': 'build', 'build/x.md': P, 'b.md': P });
  symlinkSync('build/x.md', join(folder, 'a.md'));
  expect(scanJson(folder).skipped).toEqual([{ path: 'a.md', reason: 'a link to a file that is ignored or excluded' }]);
});

it.each([
  ['c.json', '[{"text":"a"},{"text":"a"}]', 'JSON array'],
  ['c.json', '[\n  "a"\n]', 'JSON array'],
  ['c.gz', gzipSync(P), 'binary'],
])('says why dedupe cannot read %s', (name, content, reason) => {
  expect(duplens(folderWith({ [name]: content }), 'dedupe', name)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});

it.each(['Reference List', 'Reference', 'VII. REFERENCES', '第六章 参考文献', '参考文献（References）'])(
  'leaves out the citations under %s',
  (title) => {
    const text = `# ${title}\n\n[1] ${P} 2020.\n`;
    expect(scanJson(folderWith({ 'a.md': text, 'b.md': text })).summary.paragraphs).toBe(0);
  },
);

it('reports conflicts when their kind is switched off', () => {
  const config = JSON.stringify({ severity: { identical: 'off', edited: 'off', contained: 'off' } });
  const folder = folderWith({
    '.duplens.json': config,
    'a.md': `${P}\n\n${KEYS}`,
    'b.md': `${P.replace('30', '60')}\n\n${KEYS} Really.`,
  });
  expect(scanJson(folder).summary).toMatchObject({ duplicated: 2, conflicts: 2, groups: 1 });
});

it('takes the quotes of a TSV file as text', () => {
  const rows = ['"id"\t"text"\n', `1\t"${P}\n`, `2\t${KEYS}"\n`, `3\t${P}\n`];
  expect(duplens(folderWith({ 'c.tsv': rows.join('') }), 'dedupe', 'c.tsv').stdout).toBe(rows.slice(0, 3).join(''));
});
