/** What every report has: a title, the date, what was checked and how, and what was not. */
import * as l10n from '@vscode/l10n';
import { version } from '../../../package.json';
import type { Workspace } from '../../workspace/workspace';
import { HTML_OPENING } from '../openings';
import { Html, html } from './html';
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

export function warningList(title: string, items: readonly (Html | string)[]): Html | undefined {
  if (items.length === 0) return undefined;
  return html`<div class="warning"><b>${title}</b><ul>${items.map((item) => html`<li>${item}</li>`)}</ul></div>\n`;
}

export function skippedWarning(workspace: Workspace): Html | undefined {
  const lines = workspace.skipped().map(({ path, reason }) => `${path}: ${reason}`);
  return warningList(l10n.t('Skipped files'), lines);
}

/** A page with no script and nothing to fetch. */
export function reportPage({ title, facts, warnings, body, style }: Page): string {
  // Each translation gives the tag of its own language.
  const language = l10n.t('en');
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
  return page.source;
}
