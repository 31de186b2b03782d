import { expect, it } from 'vitest';
import { kindsBetween } from '../../support/in-memory';
import { KEYS, P } from '../../support/samples';

it.each([
  ["LaTeX's environment", 'a.tex', `\\begin{thebibliography}{9}\\bibitem{k} ${KEYS}\\end{thebibliography}`],
  ['a list under References', 'a.md', `## References\n\n1. ${KEYS}`],
  ['numbered entries under 参考文献', 'a.md', `## 参考文献\n\n[1] ${KEYS}`],
  ['dated lines of plain text', 'a.txt', `参考文献\n${KEYS} 2019.`],
])('leaves out a bibliography in %s', (_, name, text) => {
  expect(kindsBetween(text, KEYS, name)).toEqual([]);
});

it('keeps running prose under the title References', () => {
  expect(kindsBetween(`## References\n\n${P}`, P)).toEqual(['identical']);
});

it('keeps what follows a bibliography', () => {
  expect(kindsBetween(`## References\n\n- ${KEYS}\n\n## Appendix\n\n${P}`, `${KEYS}\n\n${P}`)).toEqual(['identical']);
});
