import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import english from '../../package.nls.json';
import { KEYS, RESTORE } from '../editor/paragraphs';
import { closeSharedWindow, folderWith, openSharedWindow, openWindow, windowOpenedBy } from './installed-editor';
import type { Workbench } from './workbench';

type Press = () => Promise<void>;

const COMMAND_LINK = /\[([^\]]+)\]\(command:/g;
const STEP_DESCRIPTION = /^walkthrough\.\w+\.description$/;

/** Its button changes the user's settings, so `meaning.test.ts` presses it in an editor of its own. */
const MEANING_STEP = 'walkthrough.meaning.description';

/** Every other link and button, as the manifest has them. */
const LINKS = Object.entries(english)
  .filter(([key]) => STEP_DESCRIPTION.test(key) && key !== MEANING_STEP)
  .flatMap(([key, description]) => {
    const step: string = english[key.replace('description', 'title')];
    return Array.from(description.matchAll(COMMAND_LINK), ([, label]) => ({ step, label }));
  });

let workbench: Workbench;

/** What each of them must lead to. */
const OUTCOMES: Record<string, (press: Press) => Promise<void>> = {
  async 'Open the Duplicates View'(press) {
    await press();
    await workbench.treeRows.filter({ hasText: RESTORE.slice(0, 20) }).waitFor();
  },

  async 'open the examples'(press) {
    const examples = await windowOpenedBy(workbench, press);
    await examples.expectTexts(examples.activeTab, [/install-nas\.md/]);
    await examples.expectStatusLabel(/left behind: 2/i);
    await examples.warningSquiggles.first().waitFor();
    await examples.screenshot('walkthrough-examples');
    const folder = new URL(examples.page.url()).searchParams.get('folder')!;
    assert.match(folder, /duplens-examples-\w+\/larchkeep$/);
    await examples.page.goto('about:blank');
    rmSync(dirname(folder), { recursive: true });
  },

  async 'Go to the Next Duplicate'(press) {
    await press();
    await workbench.expectTexts(workbench.cursorPosition, [/^Ln 3,/]);
    await workbench.activeTab.filter({ hasText: 'a.md' }).waitFor();
    await workbench.squiggles.first().waitFor();
  },

  async 'Open the Settings'(press) {
    await press();
    await workbench.expectTexts(workbench.settingTitles.first(), [/Exclude/]);
    await workbench.screenshot('settings');
    await workbench.page.keyboard.press('Escape');
  },

  async 'Open the Panel'(press) {
    await press();
    await workbench.panel.getByRole('textbox', { name: 'Text A' }).waitFor();
  },
};

describe('the walkthrough', () => {
  before(async () => {
    const folder = folderWith({ 'a.md': `${KEYS}\n\n${RESTORE}\n`, 'b.md': RESTORE });
    workbench = await openSharedWindow({ folder });
    await workbench.expectTexts(workbench.statusItem, [/2 duplicated/]);
  });

  afterEach(() => workbench.runCommand('View: Close All Editors'));
  after(closeSharedWindow);

  it('has no link that these tests do not know, and lacks none', () => {
    assert.deepEqual(LINKS.map(({ label }) => label).sort(), Object.keys(OUTCOMES).sort());
  });

  for (const { step: title, label } of LINKS) {
    it(`does what "${label}" says`, async () => {
      const step = await workbench.openWalkthroughStep(title);
      await workbench.screenshot(`walkthrough-${title.replace(/\W+/g, '-')}`);
      await OUTCOMES[label](() => workbench.pressInStep(step, label));
    });
  }
});

describe('the walkthrough with no folder open', () => {
  it('says that a folder is needed for the next duplicate', async () => {
    const empty = await openWindow({});
    const step = await empty.openWalkthroughStep(english['walkthrough.resolve.title']);
    await empty.pressInStep(step, 'Go to the Next Duplicate');
    await empty.notifications.filter({ hasText: 'Open a folder of documents first.' }).first().waitFor();
  });
});
