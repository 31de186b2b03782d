import { expect, it } from 'vitest';
import { duplens, folderWith, scanJson, scannedPlaces } from '../support/on-disk';
import { KEYS, NETWORK, P, RESTORE } from '../support/samples';

const RUN = `${KEYS}\n\n${NETWORK}`;

function acceptSection(cwd: string, prefix = '') {
  return duplens(cwd, 'baseline', 'accept', `${prefix}${scanJson(cwd).sections[0].id}`);
}

it.each(['', '#'])('accepts the paragraphs of a section by its id after "%s", and no others', (prefix) => {
  const cwd = folderWith({ 'a.md': RUN, 'b.md': RUN, 'c.md': RESTORE, 'd.md': RESTORE });
  expect(acceptSection(cwd, prefix).stderr).toContain('2 groups accepted');
  expect(scannedPlaces(cwd)).toEqual(['c.md:1', 'd.md:1']);
});

it('does not accept a conflict with its section', () => {
  const cwd = folderWith({ 'a.md': `${RUN}\n\n${P}`, 'b.md': `${RUN}\n\n${P.replace('30', '60')}` });
  acceptSection(cwd);
  expect(scannedPlaces(cwd)).toEqual(['a.md:5', 'b.md:5']);
});
