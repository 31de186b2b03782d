import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { duplens, folderWith, scanJson } from '../support/on-disk';
import { KEYS, P } from '../support/samples';

describe('a copy is found', () => {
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

it.each(['Reference List', 'Reference', 'VII. REFERENCES', '第六章 参考文献', '参考文献（References）'])(
  'leaves out the citations under %s',
  (title) => {
    const text = `# ${title}\n\n[1] ${P} 2020.\n`;
    expect(scanJson(folderWith({ 'a.md': text, 'b.md': text })).summary.paragraphs).toBe(0);
  },
);
