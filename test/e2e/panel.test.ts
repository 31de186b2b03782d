import assert from 'node:assert/strict';
import { join } from 'node:path';
import { eventually } from '../editor/eventually';
import { type Files, writeFiles } from '../editor/folder';
import { KEYS, RESTORE, RESTORE_EDITED } from '../editor/paragraphs';
import { topicalTexts } from '../support/prose';
import { sentenceModelFiles } from '../support/sentence-model';
import { closeSharedWindow, copyOfExamples, folderWith, openSharedWindow, openWindow } from './installed-editor';
import type { Workbench } from './workbench';

const SIMHASH_BITS = 64;
const WIDE_SIDE_BAR = 800;
const THEMES = [
  { name: 'Dark High Contrast', id: 'High Contrast' },
  { name: 'Dark Modern', id: 'Dark Modern' },
  { name: 'Light Modern', id: 'Light Modern' },
];

let workbench: Workbench;

function expectVerdict(pattern: RegExp): Promise<void> {
  return workbench.expectTexts(workbench.panel.getByRole('status'), [pattern]);
}

function expectSources(a: RegExp, b: RegExp): Promise<void> {
  return workbench.expectTexts(workbench.panel.locator('.source'), [a, b]);
}

function pressButton(name: string): Promise<void> {
  return workbench.panel.getByRole('button', { name }).click();
}

function typeText(side: 'A' | 'B', text: string): Promise<void> {
  return workbench.panel.getByRole('textbox', { name: `Text ${side}` }).fill(text);
}

function expectMarkedTexts(...patterns: RegExp[]): Promise<void> {
  return workbench.expectTexts(workbench.panel.locator('.side .text'), patterns);
}

/** Opens a window on a folder whose `a.md` is in the editor, with the panel empty beside it. */
async function openEmptyPanel(files: Files): Promise<void> {
  const folder = folderWith(files);
  workbench = await openWindow({ folder, file: join(folder, 'a.md') });
  await workbench.expectTexts(workbench.statusItem, [/duplicate/]);
  await workbench.runCommand('DupLens: Compare Two Texts');
  await expectVerdict(/^Compare two texts/);
}

describe('the compare panel, opened from a diagnostic', () => {
  before(async () => {
    const folder = copyOfExamples();
    workbench = await openSharedWindow({ folder, file: join(folder, 'en/faq.md') });
    await workbench.squiggles.first().waitFor();
    await workbench.goTo('en/faq.md', 11);
    await workbench.quickFix('in the panel');
    await expectVerdict(/An edited copy 91% .* 0\.\d\d score/);
  });

  after(closeSharedWindow);

  it('marks the words that differ', async () => {
    await workbench.expectTexts(workbench.panel.locator('.side del'), [/^60$/, /^all snapshots$/]);
    await workbench.screenshot('panel-narrow');
  });

  it('heads the columns of numbers', async () => {
    await workbench.expectTexts(workbench.panel.locator('.metric-headings').first(), [/Similarity Value$/]);
  });

  it('keeps its sections open while it is hidden', async () => {
    const { panel } = workbench;
    await panel.getByText('The 64 simhash bits').press('Enter');
    await panel.locator('.metric summary').first().press('Enter');
    await workbench.runCommand('View: Show Explorer');
    await workbench.runCommand('DupLens: Compare Two Texts');
    await eventually(async () => assert.equal(await panel.locator('.bits span').count(), 2 * SIMHASH_BITS));
    await panel.getByText('Blind spot').waitFor();
  });

  it('follows the theme', async () => {
    await workbench.resizeSideBar(WIDE_SIDE_BAR);
    for (const { name, id } of THEMES) {
      await workbench.setTheme(name);
      await workbench.panel.locator(`body[data-vscode-theme-id*="${id}"]`).waitFor();
      await workbench.screenshot(`panel-${name.toLowerCase().replaceAll(' ', '-')}`);
    }
  });
});

describe('the compare panel, with a selection from each of two files', () => {
  before(async () => {
    const folder = folderWith({
      'a.md': `${RESTORE} t1w1\n`,
      'b.md': `# B\n\n${RESTORE_EDITED} t1w2\n`,
      'c.md': topicalTexts(3, 90).join('\n\n'),
    });
    workbench = await openSharedWindow({ folder, file: join(folder, 'a.md') });
    await workbench.squiggles.first().waitFor();
    await workbench.selectLine('a.md', 1);
    await workbench.page.keyboard.press('Alt+d');
    await workbench.page.keyboard.press('Alt+d');
    await expectSources(/a\.md:1/, /Typed text/);
    await workbench.selectLine('b.md', 3);
    await workbench.runCommand('DupLens: Compare with Selected');
    await expectSources(/a\.md:1/, /b\.md:3/);
  });

  after(closeSharedWindow);

  it("fills in the models' scores", async () => {
    const meaning = workbench.panel.getByRole('region', { name: 'Same meaning?' });
    await workbench.expectTexts(meaning, [/LSA \d+% .* LDA \d+%/]);
  });

  it('follows an edit', async () => {
    await workbench.goTo('b.md', 3);
    await workbench.page.keyboard.type('Always ');
    await workbench.expectTexts(workbench.panel.locator('.side ins').first(), [/^Always$/]);
  });

  it('swaps the sides, and swaps them back', async () => {
    await pressButton('Swap');
    await expectSources(/b\.md:3/, /a\.md:1/);
    await pressButton('Swap');
    await expectSources(/a\.md:1/, /b\.md:3/);
  });

  it("jumps to a side's source", async () => {
    await workbench.goTo('b.md', 1);
    await pressButton('a.md:1');
    await workbench.expectTexts(workbench.activeTab, [/a\.md/]);
  });
});

describe('the compare panel, with typed text', () => {
  const MARKUP = `<script>document.body.remove()</script><img src=x> ${KEYS}`;

  async function pasteSecondText(): Promise<void> {
    await workbench.page.evaluate((text) => navigator.clipboard.writeText(text), KEYS);
    await pressButton('Paste as B');
    await expectVerdict(/An edited copy.*\d score/);
  }

  function expectClipboard(pattern: RegExp): Promise<void> {
    return eventually(async () => {
      const copied = await workbench.page.evaluate(() => navigator.clipboard.readText());
      assert.match(copied, pattern);
    });
  }

  before(async () => {
    const folder = folderWith({ 'a.md': KEYS });
    workbench = await openSharedWindow({ folder, file: join(folder, 'a.md') });
    await workbench.expectTexts(workbench.statusItem, [/No duplicates/]);
    await workbench.runCommand('DupLens: Compare Two Texts');
    await workbench.panel.getByRole('textbox', { name: 'Text A' }).fill(MARKUP);
  });

  after(closeSharedWindow);

  it('gives no score to a text that is too short', async () => {
    await workbench.panel.getByRole('textbox', { name: 'Text B' }).fill('医院');
    await expectVerdict(/^Too short to judge[^\d]*\(downloads about \d+ MB\)$/);
  });

  describe('and pasted text', () => {
    before(pasteSecondText);

    it('shows markup as text', async () => {
      await workbench.expectTexts(workbench.panel.getByRole('textbox'), []);
      assert.equal(await workbench.panel.locator('.side.a .text').innerText(), MARKUP);
    });

    it('copies the result as JSON', async () => {
      await pressButton('Copy as JSON');
      await expectClipboard(/"verdict": "edited"/);
    });

    it('copies the result as Markdown, with markup escaped', async () => {
      await pressButton('Copy as Markdown');
      await expectClipboard(/^## An edited copy[^]*\\<script\\>/);
    });
  });
});

describe('the compare panel', () => {
  before(async () => {
    const folder = folderWith({ 'a.md': `${KEYS}\n\n${KEYS}\n`, 'b.md': RESTORE });
    workbench = await openSharedWindow({ folder, file: join(folder, 'a.md') });
    await workbench.squiggles.first().waitFor();
  });

  after(closeSharedWindow);

  it('takes two selections at once', async () => {
    await workbench.selectLine('a.md', 1);
    await workbench.page.keyboard.press('Control+Shift+L');
    await workbench.runCommand('DupLens: Compare Selections');
    await expectVerdict(/^Identical.*1\.00 score/);
    await expectSources(/a\.md:1/, /a\.md:3/);
  });

  it('takes two files from the Explorer', async () => {
    await workbench.runCommand('View: Show Explorer');
    await workbench.chooseInExplorer(['a.md', 'b.md'], 'Compare Similarity of Two Files');
    await expectVerdict(/^Different words/);
    await expectSources(/^a\.md$/, /^b\.md$/);
  });
});

describe('what is in the compare panel', () => {
  const LINKED = 'Read [the backup guide](https://example.com/docs/backup/full/guide) before you upgrade the server.';
  const UNLINKED = 'Read the backup guide before you upgrade the server.';
  const FILES = { 'a.md': `${LINKED}\n`, 'b.md': `${UNLINKED}\n` };

  async function pressKeyOnSelection(): Promise<void> {
    await workbench.selectLine('a.md', 1);
    await workbench.page.keyboard.press('Alt+d');
    await workbench.page.keyboard.press('Alt+d');
  }

  it('outlasts the key, a button with nothing selected, and a reload', async () => {
    await openEmptyPanel(FILES);
    await typeText('B', UNLINKED);
    await pressButton('Use the selection as B');
    await workbench.expectTexts(workbench.notifications, [/^Select some text/]);
    await pressKeyOnSelection();
    await expectSources(/a\.md:1/, /Typed text/);
    await pressKeyOnSelection();
    await expectVerdict(/^Identical/);

    await workbench.runCommand('Developer: Reload Window');
    await workbench.page.waitForEvent('load');
    await expectSources(/a\.md:1/, /Typed text/);
    await expectMarkedTexts(/^Read the backup guide/, /^Read the backup guide/);
    await expectVerdict(/^Identical/);
  });

  it('is read as before when it is edited, stands once, and keeps the focus', async () => {
    await openEmptyPanel(FILES);
    await typeText('B', UNLINKED);
    await pressKeyOnSelection();
    await expectVerdict(/^Identical/);
    await workbench.panel.getByRole('button', { name: 'Edit text A' }).press('Enter');
    await expectMarkedTexts(/^Read the backup guide/);
    await workbench.page.keyboard.type('!');
    await expectSources(/Typed text/, /Typed text/);
    await expectVerdict(/^Identical/);
    await workbench.panel.getByRole('button', { name: 'Done' }).press('Enter');
    await workbench.expectTexts(workbench.panel.locator(':focus'), [/^Edit$/]);
    await expectMarkedTexts(/!/, /^Read the backup guide/);
  });

  it('is compared again when the models change', async () => {
    const folder = folderWith({ ...FILES, 'words.vec': '2 2\nbackup 1 0\nserver 0 1\n' });
    workbench = await openWindow({ folder, file: join(folder, 'a.md') });
    await workbench.expectTexts(workbench.statusItem, [/duplicate/]);
    await workbench.runCommand('DupLens: Compare Two Texts');
    await typeText('A', UNLINKED);
    await typeText('B', 'Restart the server after the backup.');
    const meaning = workbench.panel.getByRole('region', { name: 'Same meaning?' });
    await workbench.expectTexts(meaning, [/No word vectors are loaded/]);
    writeFiles(folder, { '.duplens.json': '{ "vectors": "words.vec" }' });
    await workbench.runCommand('DupLens: Rescan');
    await workbench.expectTexts(meaning, [/word vectors, weighted \d+%/]);
  });
});

describe('the compare panel, for a translation', () => {
  const ENGLISH = 'Big cars need quick washes every day.';
  const CHINESE = '大汽车每天需要快洗。';
  const SYNONYMS = { big: '大', cars: '汽车', need: '需要', quick: '快', washes: '洗', every: '每', day: '天' };

  async function compareWith(config: object): Promise<void> {
    await openEmptyPanel({ 'a.md': KEYS, '.duplens.json': JSON.stringify(config) });
    await typeText('A', ENGLISH);
    await typeText('B', CHINESE);
  }

  it('says that only words were compared, and offers the model', async () => {
    await compareWith({});
    await expectVerdict(/^Different words .* Only words were compared\. Compare meaning too.* 0\.0\d score$/);
  });

  it('names it and maps its sentences, with the model', async () => {
    const model = folderWith(sentenceModelFiles({ synonyms: Object.entries(SYNONYMS) }));
    await compareWith({ meaning: true, model });
    await expectVerdict(/^A translation .* Words and meaning were compared\. 0\.[89]\d score$/);
    await workbench.expectTexts(workbench.panel.locator('.sentences li'), [/^A Big cars .* B 大汽车.* 100%$/]);
  });
});
