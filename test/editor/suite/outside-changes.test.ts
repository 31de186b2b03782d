import { renameSync, rmSync } from 'node:fs';
import { expectMessages } from '../findings';
import { KEYS, RESTORE } from '../paragraphs';
import { Root } from '../root';

describe('a change made outside the editor', () => {
  let root: Root;

  beforeEach(async () => {
    root = await Root.add({ 'a.md': `${RESTORE}\n\n${KEYS}\n`, 'doc/b.md': `${RESTORE}\n`, 'docs/c.md': `${KEYS}\n` });
    await root.watched();
    await root.open('a.md');
    await expectMessages(root.uri('a.md'), ['Identical to doc/b.md:1', 'Identical to docs/c.md:1']);
  });

  it('moves the link when the copy is rewritten', async () => {
    root.write({ 'doc/b.md': `# Restore\n\n${RESTORE}\n` });
    await expectMessages(root.uri('a.md'), ['Identical to doc/b.md:3', 'Identical to docs/c.md:1']);
  });

  it('adds a copy in a new folder', async () => {
    root.write({ 'new/deep/d.md': `${KEYS}\n` });
    await expectMessages(root.uri('a.md'), ['Identical to doc/b.md:1', 'Identical to docs/c.md:1, and 1 more']);
  });

  it('clears the finding when the copy is deleted', async () => {
    rmSync(root.path('docs/c.md'));
    await expectMessages(root.uri('a.md'), ['Identical to doc/b.md:1']);
  });

  it('clears a deleted folder, but not one whose name starts the same', async () => {
    rmSync(root.path('doc'), { recursive: true });
    await expectMessages(root.uri('a.md'), ['Identical to docs/c.md:1']);
  });

  it('follows a renamed folder', async () => {
    renameSync(root.path('doc'), root.path('manual'));
    await expectMessages(root.uri('a.md'), ['Identical to manual/b.md:1', 'Identical to docs/c.md:1']);
  });

  it('applies a new .duplens.json', async () => {
    root.write({ '.duplens.json': '{ "exclude": ["docs/**"] }' });
    await expectMessages(root.uri('a.md'), ['Identical to doc/b.md:1']);
  });
});
