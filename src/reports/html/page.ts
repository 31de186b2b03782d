/** What every report has: a title, the date, what was checked and how, and what was not. */
import * as l10n from '@vscode/l10n';
import { version } from '../../../package.json';
import { currentLanguage } from '../../platform/language';
import type { Workspace } from '../../workspace/workspace';
import { HTML_OPENING } from '../openings';
import type { Pieces } from '../pieces';
import { skippedLines } from '../../documents/skipped-lines';
import { Html, html, piecesOf, withRestFolded } from './html';
import { STYLE } from './style';

export interface Fact {
  name: string;
  value: Html | string;
}

export interface Page {
  title: string;
  /** What was checked, and the settings. The date is added before them. */
  facts: readonly Fact[];
  /** What the reader must know before any figure. */
  warnings: readonly (Html | undefined)[];
  body: Html;
  /** Further rules of CSS. */
  style?: Html;
}

const MOST_OPEN_WARNINGS = 5;

export function warningList(title: string, items: readonly (Html | string)[]): Html | undefined {
  if (items.length === 0) return undefined;
  const lines = items.map((item) => html`<p>${item}</p>\n`);
  const list = withRestFolded(lines, MOST_OPEN_WARNINGS, (count) => l10n.t('And {0} more', count));
  return html`<div class="warning"><b>${title}</b>${list}</div>\n`;
}

export function skippedWarning(workspace: Workspace): Html | undefined {
  const lines = skippedLines(workspace.skipped()).map(({ text }) => text);
  return warningList(l10n.t('Skipped files'), lines);
}

/** A page with no script and nothing to fetch. */
export function reportPage({ title, facts, warnings, body, style }: Page): Pieces {
  const language = currentLanguage();
  const date = new Date().toLocaleString(language, { dateStyle: 'long', timeStyle: 'short' });
  const allFacts = [{ name: l10n.t('Date'), value: date }, ...facts];
  const page = html`${new Html(HTML_OPENING)}
<html lang="${language}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}${style}</style></head><body>
<h1>${title}</h1>
<dl class="facts">${allFacts.map(({ name, value }) => html`<dt>${name}</dt><dd>${value}</dd>\n`)}</dl>
${warnings}
${body}
<p class="note">${l10n.t('Made by DupLens {0}, from the files named above alone.', version)}</p>
</body></html>
`;
  return piecesOf(page);
}
