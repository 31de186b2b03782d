import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { corners, expectMessages } from '../findings';
import { KEYS, NETWORK, QUOTA_ZH, QUOTA_ZH_TRADITIONAL, RESTORE, RESTORE_EDITED } from '../paragraphs';
import { Root } from '../root';

describe('diagnostics', () => {
  async function openItemWithTwoCopies() {
    const root = await Root.add({
      'a.md': `# Restore\n\n${KEYS}\n\n- ${RESTORE}\n`,
      'b.md': `# Again\n\n${RESTORE}\n`,
      'c.txt': `${RESTORE_EDITED}\n`,
    });
    await root.open('a.md');

    const [diagnostic] = await expectMessages(root.uri('a.md'), ['Identical to b.md:3, and 1 more']);
    return { root, diagnostic };
  }

  it('underline the paragraph exactly', async () => {
    const { diagnostic } = await openItemWithTwoCopies();
    assert.deepEqual(corners(diagnostic.range), [4, 2, 4, 2 + RESTORE.length]);
  });

  it('report an identical copy as information', async () => {
    const { diagnostic } = await openItemWithTwoCopies();
    assert.equal(diagnostic.severity, vscode.DiagnosticSeverity.Information);
    assert.equal(diagnostic.code, 'identical');
  });

  it('link to each copy', async () => {
    const { root, diagnostic } = await openItemWithTwoCopies();
    assert.deepEqual(
      diagnostic.relatedInformation?.map(({ location }) => [location.uri.fsPath, corners(location.range)]),
      [
        [root.path('b.md'), [2, 0, 2, RESTORE.length]],
        [root.path('c.txt'), [0, 0, 0, RESTORE_EDITED.length]],
      ],
    );
  });

  it('count columns as the editor does, after astral characters and CRLF', async () => {
    const line = `😀𠮷 ${RESTORE}`;
    const root = await Root.add({ 'a.md': `${'\r\n'.repeat(100)}${line}\r\n`, 'b.md': `😀𠮷 ${RESTORE_EDITED}\n` });
    await root.open('a.md');

    const [diagnostic] = await expectMessages(root.uri('a.md'), [/^\d\d% the same as b\.md:1$/]);
    assert.deepEqual(corners(diagnostic.range), [100, 0, 100, line.length]);
    assert.equal(diagnostic.code, 'edited');
  });

  it('mark only the shared passage of a longer paragraph', async () => {
    const root = await Root.add({ 'long.md': `${KEYS} ${RESTORE} ${NETWORK}\n`, 'short.md': `${RESTORE}\n` });
    const { document } = await root.open('long.md');

    const [diagnostic] = await expectMessages(document.uri, [/short\.md:1$/]);
    assert.equal(diagnostic.code, 'contained');
    assert.equal(document.getText(diagnostic.range).replace(/\.$/, ''), RESTORE.replace(/\.$/, ''));
  });

  it('match Traditional with Simplified Chinese, in an MDX file with a Chinese name', async () => {
    const root = await Root.add({ '配額 說明.mdx': `${QUOTA_ZH_TRADITIONAL}\n`, '配额.md': `${QUOTA_ZH}\n` });
    const { document } = await root.open('配額 說明.mdx');

    const [diagnostic] = await expectMessages(document.uri, ['Identical to 配额.md:1']);
    assert.deepEqual(corners(diagnostic.range), [0, 0, 0, QUOTA_ZH_TRADITIONAL.length]);
  });
});
