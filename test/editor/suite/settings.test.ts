import assert from 'node:assert/strict';
import { diagnosticsOf, expectMessages } from '../findings';
import { KEYS, RESTORE, RESTORE_EDITED } from '../paragraphs';
import { configure, Root } from '../root';

describe('settings', () => {
  it('widen the scope from open files to the workspace, and back, at once', async () => {
    const root = await Root.add({ 'open.md': RESTORE, 'closed.md': RESTORE });
    await root.open('open.md');
    await expectMessages(root.uri('open.md'), ['Identical to closed.md:1']);
    assert.deepEqual(diagnosticsOf(root.uri('closed.md')), []);

    await configure('scope', 'workspace');
    await expectMessages(root.uri('closed.md'), ['Identical to open.md:1']);

    await configure('scope', 'openFiles');
    await expectMessages(root.uri('closed.md'), []);
    await expectMessages(root.uri('open.md'), ['Identical to closed.md:1']);
  });

  it('apply a new minimum length at once, except where .duplens.json has its own', async () => {
    const plain = await Root.add({ 'a.md': RESTORE, 'b.md': RESTORE });
    const configured = await Root.add({ 'a.md': KEYS, 'b.md': KEYS, '.duplens.json': '{ "minLength": 10 }' });
    await plain.open('a.md');
    await expectMessages(plain.uri('a.md'), ['Identical to b.md:1']);

    await configure('minLength', 100);
    await expectMessages(plain.uri('a.md'), []);
    await configured.open('a.md');
    await expectMessages(configured.uri('a.md'), ['Identical to b.md:1']);
  });
});

describe('several roots', () => {
  it('are checked apart, each with its own .duplens.json', async () => {
    const files = { 'a.md': `${RESTORE}\n\n${KEYS}\n`, 'b.md': `${RESTORE_EDITED}\n\n${KEYS}\n` };
    const lenient = await Root.add(files);
    const strict = await Root.add({ ...files, '.duplens.json': '{ "threshold": 0.99 }' });
    await lenient.open('a.md');
    await strict.open('a.md');

    await expectMessages(lenient.uri('a.md'), [/^\d\d% the same as b\.md:1$/, 'Identical to b.md:3']);
    const [diagnostic] = await expectMessages(strict.uri('a.md'), ['Identical to b.md:3']);
    assert.equal(diagnostic.relatedInformation?.[0].location.uri.fsPath, strict.path('b.md'));
  });
});
