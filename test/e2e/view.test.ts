import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS, NETWORK, RESTORE } from '../editor/paragraphs';
import { previewIn } from './fix-preview';
import { closeSharedWindow, folderWith, openSharedWindow, openWindow } from './installed-editor';
import type { Workbench } from './workbench';

const SECTION = ['## Setup', KEYS, NETWORK, RESTORE].join('\n\n');

// The tests are the steps of one visit, in one window.
describe('a tree with a section, a changelog and a file that cannot be read', () => {
  let folder: string;
  let workbench: Workbench;

  const row = (text: string) => workbench.treeRows.filter({ hasText: text });

  before(async () => {
    folder = folderWith({ 'a.md': SECTION, 'b.md': `# Other\n\n${SECTION}`, 'CHANGELOG.md': KEYS, 'talk.ppt': '' });
    workbench = await openSharedWindow({ folder });
    await workbench.expectTexts(workbench.statusItem, [/^6 duplicated, 1 skipped$/]);
  });

  after(closeSharedWindow);

  it('is listed in the view, which the status bar opens', async () => {
    await workbench.statusItem.click();
    await workbench.expectTexts(workbench.treeRows, [
      /^Set aside 1 file of changelogs/,
      /^Change these guesses/,
      /^×2 Setup ?3 paragraphs of a\.md also stand in b\.md$/,
      /^Skipped files ?1$/,
      /^Find paraphrases/,
    ]);
  });

  it('has the skipped file under its row, with the reason', async () => {
    await row('Skipped files').click();
    await workbench.expectTexts(row('talk.ppt'), [/not a format that DupLens reads/]);
  });

  it('shows the places of the section side by side', async () => {
    await row('Setup').click();
    await workbench.expectTexts(workbench.activeTab, [/^a\.md/, /^b\.md/]);
    await workbench.screenshot('section');
  });

  it('says once in the hover that a paragraph is part of the section', async () => {
    await workbench.hoverOver(workbench.squiggles.first());
    await workbench.expectTexts(workbench.hover, [
      /^Part \d of 3 of a section that also stands in b\.md:5 ?DupLens\S+ b\.md\(\d, 1\): Go to this copy View/,
    ]);
  });

  it('accepts the section in one step, and names the file that this makes', async () => {
    await workbench.pressInRow(2, 'Accept');
    await workbench.expectTexts(workbench.notifications, [/^Accepted\. This is saved in \.duplens-baseline\.json\.$/]);
    await workbench.expectTexts(workbench.statusItem, [/^No duplicates, 1 skipped$/]);
    assert.ok(existsSync(join(folder, '.duplens-baseline.json')));
  });

  it('leads to the setting for what was set aside', async () => {
    await row('Change these guesses').click();
    await workbench.page.locator('.setting-item-contents[data-key="duplens.layout"]').waitFor();
  });
});

describe('a section of a site that can include a file', () => {
  it('is extracted from its row', async () => {
    const folder = folderWith({
      'mkdocs.yml': 'site_name: Manual\nmarkdown_extensions:\n  - pymdownx.snippets\n',
      'docs/a.md': `# One\n\n${SECTION}\n`,
      'docs/b.md': `# Other\n\n${SECTION}\n`,
    });
    const workbench = await openWindow({ folder });
    await workbench.expectTexts(workbench.statusItem, [/^6 duplicated$/]);
    await workbench.statusItem.click();
    await workbench.pressInRow(0, 'Extract to a Shared Snippet');
    await previewIn(workbench).applyButton.click();
    await workbench.expectTexts(workbench.notifications, [/^The text is in \S+, and is included in /]);
    await workbench.expectTexts(workbench.statusItem, [/^No duplicates$/]);
  });
});

describe('a config that includes no file', () => {
  it('is named in the status bar and in the view', async () => {
    const folder = folderWith({ 'a.md': KEYS, 'b.md': KEYS, '.duplens.json': '{ "include": ["dcos/**"] }' });
    const workbench = await openWindow({ folder });
    await workbench.expectTexts(workbench.statusItem, [/^No file was checked$/]);
    await workbench.expectStatusLabel(/dcos\/\*\*/);
    await workbench.statusItem.click();
    await workbench.expectTexts(workbench.page.locator('.sidebar .pane-body .message:visible'), [
      /^No file was checked\. No document matches “include”: dcos\/\*\*\./,
    ]);
    await workbench.screenshot('nothing-checked');
    assert.equal(await workbench.page.getByText('No duplicates were found').count(), 0);
  });
});
