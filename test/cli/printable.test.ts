import { expect, it } from 'vitest';
import { duplens, folderWith } from '../support/on-disk';
import { P } from '../support/samples';

const TRICKY = P.replace('you upgrade', 'you\x1b[2J \u202eupgrade');
const FILES = { 'a\u202e.md': TRICKY, 'b.md': TRICKY.replace('30', '60') };

it.each(['text', 'csv', 'sarif'])('shows an escape and an override harmlessly in %s', (format) => {
  const { stdout } = duplens(folderWith(FILES), 'scan', '--format', format);
  expect(stdout).toContain('a\ufffd.md');
  for (const character of ['\x1b', '\\u001b', '\u202e']) expect(stdout).not.toContain(character);
});
