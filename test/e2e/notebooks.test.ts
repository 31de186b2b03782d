import { join } from 'node:path';
import { KEYS, RESTORE } from '../editor/paragraphs';
import { notebookOf } from '../support/notebook';
import { folderWith, openWindow } from './installed-editor';

describe('a copy in a notebook', () => {
  it('is reached by a link, underlined in its cell, and followed as the notebook changes', async () => {
    const notebook = notebookOf(KEYS, { code: 'print(1)' }, `## Restoring\n\n${RESTORE.replace('14', '30')}`);
    const folder = folderWith({ 'guide.md': `${RESTORE}\n`, 'lesson.ipynb': notebook });
    const workbench = await openWindow({ folder, file: join(folder, 'guide.md') });
    const { keyboard } = workbench.page;
    await workbench.hoverOver(workbench.warningSquiggles.first());
    await workbench.hover.locator('a', { hasText: 'lesson.ipynb cell 3:3' }).click();
    await workbench.expectTexts(workbench.activeTab, [/^lesson\.ipynb • Cell 3/]);
    await workbench.expectTexts(workbench.focusedCellLines, [/## Restoring/, /^$/, /^Restore the snapshot/, /30 days/]);

    await workbench.hoverOver(workbench.cellWarningSquiggles.first(), workbench.cellHover);
    await workbench.expectTexts(workbench.cellHover, [/says 30 days here.*guide\.md:1 differs in the bold words/]);
    await workbench.screenshot('notebook');

    await workbench.runCommand('Notebook: Move Cell Up');
    await workbench.runCommand('View: Focus Problems');
    await workbench.expectTexts(workbench.problems, [/30 days in lesson\.ipynb cell 2:3/, /14 days in guide\.md:1/]);

    await workbench.focusedCellLines.filter({ hasText: 'days' }).click();
    await keyboard.press('End');
    for (let i = 0; i < '30 days.'.length; i++) await keyboard.press('Backspace');
    await keyboard.type('14 days.');
    await workbench.expectTexts(workbench.problems, [
      /Identical to lesson\.ipynb cell 2:3/,
      /Identical to guide\.md:1/,
    ]);
  });
});
