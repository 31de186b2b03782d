import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import { eventually } from '../editor/eventually';

/** Drives one VS Code window with the keyboard and the mouse. It is the only file that knows the workbench's markup. */
export class Workbench {
  readonly page: Page;
  readonly statusItem: Locator;
  readonly squiggles: Locator;
  /** The Problems rows that are findings, not file names or related information. */
  readonly problems: Locator;
  readonly relatedProblems: Locator;
  readonly activeTab: Locator;
  readonly cursorPosition: Locator;
  readonly hover: Locator;
  readonly output: Locator;
  readonly quickInputTitle: Locator;
  readonly quickPicks: Locator;

  constructor(page: Page) {
    this.page = page;
    this.statusItem = page.locator('[id="duplens.duplens.status"]');
    this.squiggles = page.locator('.editor-instance .squiggly-info');
    this.problems = page.locator('.markers-panel .monaco-list-row[aria-level="2"]');
    this.relatedProblems = page.locator('.markers-panel .monaco-list-row[aria-level="3"]');
    this.activeTab = page.locator('.tabs-container .tab.active');
    this.cursorPosition = page.locator('[id="status.editor.selection"]');
    this.hover = page.locator('.editor-instance .monaco-hover:visible');
    this.quickInputTitle = page.locator('.quick-input-title');
    this.quickPicks = page.locator('.quick-input-list .monaco-list-row');
    this.output = page.locator('.output-view .view-lines');
  }

  /** Runs a command by its title in the Command Palette. */
  async runCommand(title: string): Promise<void> {
    await this.page.keyboard.press('F1');
    await this.page.locator('.quick-input-box input').fill(`>${title}`);
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first().click();
  }

  /** Puts the cursor at the end of the open file and types there. */
  async typeAtEnd(text: string): Promise<void> {
    await this.page.locator('.editor-instance .view-line').first().click();
    await this.page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowDown' : 'Control+End');
    await this.page.keyboard.type(text);
  }

  /** Rests the pointer on an underline until its hover shows. */
  async hoverOver(squiggle: Locator): Promise<void> {
    await eventually(async () => {
      const box = await squiggle.boundingBox();
      assert.ok(box);
      await this.page.mouse.move(0, 0);
      await this.page.mouse.move(box.x + 20, box.y + box.height / 2, { steps: 3 });
      await this.hover.waitFor({ timeout: 3000 });
    });
  }

  /** Waits until the elements are as many as the patterns, and each one's text matches. */
  async expectTexts(elements: Locator, patterns: RegExp[]): Promise<void> {
    await eventually(async () => {
      const texts = (await elements.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
      assert.equal(texts.length, patterns.length, `Found ${JSON.stringify(texts)}`);
      texts.forEach((text, index) => assert.match(text, patterns[index]));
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
