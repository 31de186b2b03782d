import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../editor/eventually';
import { KEYS } from '../editor/paragraphs';
import { previewIn } from './fix-preview';
import { closeSharedWindow, folderWith, openSharedWindow } from './installed-editor';
import type { Workbench } from './workbench';

const PAGES = { 'a.md': `# One\n\n${KEYS}\n`, 'b.md': `# Two\n\n!!! note\n\n    ${KEYS}\n` };
const CONFIG = 'docs_dir: .\nmarkdown_extensions: [pymdownx.snippets]\nexclude_docs: snippets/\n';

// The tests are the steps of one visit, in one window.
describe('extracting to a shared snippet', () => {
  let folder: string;
  let workbench: Workbench;
  let snippet: string;

  const read = (name: string) => readFileSync(join(folder, name), 'utf8');

  async function extract(): Promise<void> {
    await workbench.goTo('a.md', 3);
    await workbench.quickFix('Extract this paragraph to a shared snippet');
    const { focusedButton, labels } = previewIn(workbench);
    await workbench.expectTexts(labels, [/^New file: snippets\/[\w-]+\.md$/, /^a\.md:3$/, /^b\.md:5$/]);
    snippet = (await labels.first().innerText()).replace('New file: ', '');
    await workbench.screenshot('extract-preview');
    await focusedButton.press('Enter');
    await workbench.expectTexts(workbench.notifications, [/^The text is in snippets\/.* a\.md:3, b\.md:5\.$/]);
  }

  before(async () => {
    folder = folderWith({ ...PAGES, 'mkdocs.yml': CONFIG });
    workbench = await openSharedWindow({ folder, file: join(folder, 'a.md') });
    await workbench.expectTexts(workbench.statusItem, [/duplicated/]);
  });

  after(closeSharedWindow);

  it('saves the snippet and the pages that include it', async () => {
    await extract();
    const including = Object.values(PAGES).map((page) => page.replace(KEYS, `--8<-- "${snippet}"`));
    await eventually(() => {
      assert.deepEqual([snippet, 'a.md', 'b.md'].map(read), [`${KEYS}\n`, ...including]);
    });
  });

  it('is undone with one button, which deletes the snippet', async () => {
    await workbench.runCommand('Notifications: Show Notifications');
    await workbench.page.getByRole('button', { name: 'Undo in All 2 Files' }).click();
    await eventually(() => {
      assert.deepEqual(['a.md', 'b.md'].map(read), Object.values(PAGES));
      assert.ok(!existsSync(join(folder, snippet)));
    });
  });

  it("restores every page in one step of the editor's own Undo", async () => {
    await workbench.runCommand('Notifications: Clear All Notifications');
    await extract();
    await workbench.goTo('a.md', 3);
    await workbench.page.keyboard.press('Control+Z');
    await eventually(async () => {
      await workbench.runCommand('File: Save All');
      assert.deepEqual(['a.md', 'b.md'].map(read), Object.values(PAGES));
    });
  });
});
