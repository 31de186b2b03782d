import assert from 'node:assert/strict';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { eventually } from '../editor/eventually';

/** How long a gesture has to take effect. The workbench drops one that comes before it is ready, and gives no sign. */
export const ONE_GESTURE = { timeout: 3000 };
/** In pixels: far enough from an element's corner to be on the element alone. */
const INSET = 20;

/** Drives one VS Code window with the keyboard and the mouse. No other file knows the workbench's markup. */
export class Workbench {
  readonly page: Page;
  readonly statusBar: Locator;
  readonly statusItem: Locator;
  /** The underlines of plain duplicates. Conflicts are warnings, and rewordings are hints. */
  readonly squiggles: Locator;
  readonly warningSquiggles: Locator;
  readonly hintSquiggles: Locator;
  readonly notifications: Locator;
  readonly peekedFile: Locator;
  /** The Problems rows that are findings, not file names or related information. */
  readonly problems: Locator;
  readonly relatedProblems: Locator;
  readonly activeTab: Locator;
  readonly cursorPosition: Locator;
  readonly hover: Locator;
  readonly output: Locator;
  readonly quickInputTitle: Locator;
  readonly quickPicks: Locator;
  readonly treeRows: Locator;
  readonly panel: FrameLocator;
  readonly dialog: Locator;
  /** Only while the side bar has more than one view. */
  readonly viewHeaders: Locator;
  readonly walkthroughSteps: Locator;
  readonly settingTitles: Locator;
  /** The lines of the notebook's cell that is being edited, as they are wrapped. */
  readonly focusedCellLines: Locator;
  /** A notebook's cells are drawn outside the editor's element. */
  readonly cellWarningSquiggles: Locator;
  readonly cellHover: Locator;

  constructor(page: Page) {
    this.page = page;
    this.statusBar = page.locator('.monaco-workbench .statusbar');
    this.statusItem = page.locator('[id="duplens.duplens.status"]');
    this.squiggles = page.locator('.editor-instance .squiggly-info');
    this.warningSquiggles = page.locator('.editor-instance .squiggly-warning');
    this.hintSquiggles = page.locator('.editor-instance .squiggly-hint');
    this.notifications = page.locator('.notification-list-item-message');
    this.peekedFile = page.locator('.peekview-title .filename');
    this.problems = page.locator('.markers-panel .monaco-list-row[aria-level="2"]');
    this.relatedProblems = page.locator('.markers-panel .monaco-list-row[aria-level="3"]');
    this.activeTab = page.locator('.tabs-container .tab.active');
    this.cursorPosition = page.locator('[id="status.editor.selection"]');
    this.hover = page.locator('.editor-instance .monaco-hover:visible');
    this.quickInputTitle = page.locator('.quick-input-title');
    this.quickPicks = page.locator('.quick-input-list .monaco-list-row');
    this.panel = page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
    this.treeRows = page.locator('.sidebar .customview-tree .monaco-list-row');
    this.dialog = page.locator('.monaco-dialog-box');
    this.viewHeaders = page.locator('.sidebar .pane-header:visible .title');
    this.walkthroughSteps = page.locator('.getting-started-step');
    this.settingTitles = page.locator('.settings-editor .monaco-list-row', {
      has: page.locator('.setting-item-label'),
    });
    this.focusedCellLines = page.locator('.notebookOverlay .monaco-list-row.focused .view-line');
    this.cellWarningSquiggles = page.locator('.notebookOverlay .squiggly-warning');
    this.cellHover = page.locator('.monaco-hover:visible');
    this.output = page.locator('.output-view .view-lines');
  }

  /** The row at a place in a list. Lists reuse their elements, so the order of the markup says nothing. */
  rowAt(rows: Locator, index: number): Locator {
    return rows.and(this.page.locator(`[data-index="${index}"]`));
  }

  /** Presses a button that a row of the tree shows only under the pointer. */
  async pressInRow(index: number, name: string): Promise<void> {
    const row = this.rowAt(this.treeRows, index);
    // A refresh may give the element to another row while the pointer is on its way.
    await eventually(async () => {
      await row.hover();
      await row.getByRole('button', { name, exact: true }).click(ONE_GESTURE);
    });
  }

  /** Runs a command by its title in the Command Palette. */
  async runCommand(title: string): Promise<void> {
    await this.page.keyboard.press('F1');
    await this.page.locator('.quick-input-box input').fill(`>${title}`);
    await this.#pick(title);
  }

  /** Takes a row of the quick pick. Its highlight shows that the list has been filtered, and will not move again. */
  async #pick(text: string): Promise<void> {
    await this.quickPicks
      .filter({ hasText: text, has: this.page.locator('.highlight') })
      .first()
      .click();
  }

  /** Puts the cursor at the end of the open file and types there. */
  async typeAtEnd(text: string): Promise<void> {
    await this.page.locator('.editor-instance .view-line').first().click();
    await this.page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowDown' : 'Control+End');
    await this.page.keyboard.type(text);
  }

  /** Opens a file of the workspace with the cursor on a line. */
  async goTo(name: string, line: number): Promise<void> {
    await this.page.keyboard.press('F1');
    await this.page.locator('.quick-input-box input').fill(`${name}:${line}`);
    await this.#pick(name.split('/').at(-1)!);
    await this.expectTexts(this.cursorPosition, [new RegExp(`^Ln ${line},`)]);
  }

  async closeActiveTab(): Promise<void> {
    await this.activeTab.getByRole('button', { name: /^Close/ }).click();
  }

  async selectLine(name: string, line: number): Promise<void> {
    await this.goTo(name, line);
    await this.page.keyboard.press('Control+L');
  }

  /** Applies the quick fix with this title at the cursor. */
  async quickFix(title: string | RegExp, whileOffered?: () => Promise<void>): Promise<void> {
    const rows = this.page.locator('.action-widget .monaco-list-row');
    const item = rows.filter({ hasText: title }).first();
    await eventually(async () => {
      await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('Control+.');
      await item.waitFor(ONE_GESTURE);
    });
    const focusedItem = item.and(this.page.locator('.focused'));
    await eventually(async () => {
      const rowCount = await rows.count();
      for (let i = 0; i < rowCount && (await focusedItem.isHidden()); i++) await this.page.keyboard.press('ArrowDown');
      assert.ok(await focusedItem.isVisible(), `The keyboard did not reach the quick fix ${title}.`);
    });
    await whileOffered?.();
    await this.page.keyboard.press('Enter');
  }

  /** Selects files in the Explorer, and picks an item of their context menu. */
  async chooseInExplorer(names: string[], menuItem: string): Promise<void> {
    const rows = names.map((name) => this.page.locator('.explorer-folders-view .monaco-list-row', { hasText: name }));
    for (const row of rows) await row.click({ modifiers: row === rows[0] ? [] : ['ControlOrMeta'] });
    await rows[0].click({ button: 'right' });
    await this.page.getByRole('menuitem', { name: menuItem }).hover();
    await this.page.keyboard.press('Enter');
  }

  /** Answers a dialog that asks for a file or a folder. */
  async choosePath(path: string): Promise<void> {
    const ok = this.page.locator('.quick-input-widget').getByRole('button', { name: 'OK', exact: true });
    await this.quickPicks.locator('.label-name', { hasText: /^\.\.$/ }).waitFor();
    await this.page.locator('.quick-input-box input').fill(path);
    await eventually(async () => {
      if (await ok.isVisible()) await ok.click(ONE_GESTURE);
      await ok.waitFor({ state: 'hidden', ...ONE_GESTURE });
    });
  }

  /** Shows a step of the DupLens walkthrough, and returns it. */
  async openWalkthroughStep(title: string): Promise<Locator> {
    await this.runCommand('Welcome: Open Walkthrough');
    await this.quickPicks.filter({ hasText: 'Get Started with' }).first().waitFor();
    await this.page.locator('.quick-input-box input').fill('DupLens');
    await this.#pick('Get Started with DupLens');
    const step = this.walkthroughSteps.filter({ has: this.page.getByRole('heading', { name: title }) });
    await eventually(async () => {
      await step.getByRole('heading').click(ONE_GESTURE);
      await step.and(this.page.locator('.expanded')).waitFor(ONE_GESTURE);
    });
    return step;
  }

  /** Presses a button or a link in a step of the walkthrough. */
  async pressInStep(step: Locator, label: string): Promise<void> {
    await step.locator('.step-description-container a', { hasText: label }).click();
  }

  async setTheme(name: string): Promise<void> {
    await this.runCommand('Preferences: Color Theme');
    await this.quickPicks
      .filter({ hasText: 'Browse Additional' })
      .or(this.quickPicks.filter({ hasText: 'Dark' }))
      .first()
      .waitFor();
    await this.page.locator('.quick-input-box input').fill(name);
    await this.#pick(name);
  }

  /** Drags the side bar's edge to this many pixels from the window's left. */
  async resizeSideBar(right: number): Promise<void> {
    const box = (await this.page.locator('.part.sidebar').boundingBox())!;
    await this.page.mouse.move(box.x + box.width, box.y + INSET);
    await this.page.mouse.down();
    await this.page.mouse.move(right, box.y + INSET, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Rests the pointer on an underline until its hover shows. */
  async hoverOver(squiggle: Locator, hover = this.hover): Promise<void> {
    await eventually(async () => {
      const box = await squiggle.boundingBox();
      assert.ok(box);
      await this.page.mouse.move(0, 0);
      await this.page.mouse.move(box.x + Math.min(INSET, box.width / 2), box.y + box.height / 2, { steps: 3 });
      await hover.waitFor(ONE_GESTURE);
    });
  }

  /** Waits until the elements are as many as the patterns, and each one's text matches. Rows go from top to bottom. */
  async expectTexts(elements: Locator, patterns: RegExp[]): Promise<void> {
    await eventually(async () => {
      const found = await elements.evaluateAll((all: HTMLElement[]) =>
        all.map(({ dataset, innerText }) => ({ index: Number(dataset.index ?? 0), innerText })),
      );
      const texts = found
        .sort((a, b) => a.index - b.index)
        .map(({ innerText }) => innerText.replace(/\s+/g, ' ').trim());
      assert.equal(texts.length, patterns.length, `Found ${JSON.stringify(texts)}`);
      texts.forEach((text, index) => assert.match(text, patterns[index]));
    });
  }

  /** Waits until what the status item tells a screen reader matches. */
  async expectStatusLabel(pattern: RegExp): Promise<void> {
    await eventually(async () => {
      const label = await this.statusItem.getAttribute('aria-label');
      assert.match(label ?? '', pattern);
    });
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: `out/screenshots/${name}.png` });
  }

  async close(): Promise<void> {
    // Leaving the page, unlike closing it, tells the server to end this window's extension host.
    this.page.on('dialog', (dialog) => void dialog.accept());
    await this.page.goto('about:blank');
    await this.page.close();
  }
}
