import { join } from 'node:path';
import { KEYS, NETWORK, QUOTA_ZH, RESTORE } from '../editor/paragraphs';
import { folderWith, openWindow } from './installed-editor';

describe('submissions', () => {
  it('are compared from the Explorer, without what they quote from the tender', async () => {
    const folder = folderWith({
      'tender.md': RESTORE,
      'bids/east.md': `${RESTORE} ${KEYS}\n\n# Contact\n\n139 0000 1111`,
      'bids/north/offer.md': `${RESTORE} ${KEYS}\n\n${QUOTA_ZH}\n\n# Contact\n\n139-0000-1111`,
      'bids/west.md': `${RESTORE} ${NETWORK}`,
    });
    const workbench = await openWindow({ folder });
    await workbench.expectTexts(workbench.statusItem, [/duplicated/]);
    await workbench.chooseInExplorer(['bids'], 'Compare Submissions with Each Other');
    await workbench.quickPicks.filter({ hasText: 'Choose the tender' }).click();
    await workbench.choosePath(join(folder, 'tender.md'));

    const { panel } = workbench;
    await workbench.expectTexts(panel.locator('.matrix tbody th'), [/1 east\.md/, /2 north/, /3 west\.md/]);
    await workbench.expectTexts(panel.locator('h3'), [/^Pair 1: east\.md and north$/]);
    await workbench.expectTexts(panel.locator('.details b'), [/^13900001111$/]);
    await workbench.screenshot('submissions');
  });
});
