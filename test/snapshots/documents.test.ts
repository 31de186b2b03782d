/** Whole documents of every format, through the built CLI and server. A change in a snapshot is one that users see. */
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { FORMATS } from '../../src/engine/formats/formats';
import type { Location, Report, ReportedFinding } from '../../src/reports/report';
import { type Files, folderWith, scanJson } from '../support/on-disk';
import { documentsOf } from './documents';
import { type QuickFix, startFixing } from './quick-fixes';

const positionOf = ({ line, column }: Location['start']) => ({ line: line - 1, character: column - 1 });

const documentOf = (text: string) => TextDocument.create('', '', 0, text);

const quoted = (text: string) => text.split('\n').map((line) => `    | ${line}`.trimEnd());

function labelOf({ path, start, end, page, paragraph }: Location) {
  const parts = [`${path} ${start.line}:${start.column}-${end.line}:${end.column}`];
  if (page) parts.push(`page ${page}`);
  if (paragraph) parts.push(`paragraph ${paragraph}`);
  return parts.join(', ');
}

function describeFinding(finding: ReportedFinding, files: Files) {
  const lines = [`${labelOf(finding)} (group ${finding.group})`];
  const content = files[finding.path];
  if (typeof content === 'string') {
    const range = { start: positionOf(finding.start), end: positionOf(finding.end) };
    lines.push(...quoted(documentOf(content).getText(range)));
  }
  for (const match of finding.matches) {
    lines.push(`  ${match.kind} ${match.similarity}: ${labelOf(match)}`);
    for (const { here, there } of match.conflicts ?? []) lines.push(`  conflict: "${here}" here, "${there}" there`);
  }
  return lines.join('\n');
}

function describeReport({ summary, documents, nearCopies, skipped, findings }: Report, files: Files) {
  const totals = [
    `summary: ${JSON.stringify(summary)}`,
    ...documents.map(({ path, words, duplicatedWords }) => `${path}: ${duplicatedWords} of ${words} words duplicated`),
    `near copies: ${JSON.stringify(nearCopies)}`,
    `skipped: ${JSON.stringify(skipped)}`,
  ];
  return [totals.join('\n'), ...findings.map((finding) => describeFinding(finding, files))].join('\n\n');
}

/** Shows the whole lines that a fix leaves in each file, so that harm to the markup around it would be seen. */
function describeFix({ title, changes, warnings }: QuickFix, files: Files) {
  const lines = [`  ${title}`, ...warnings.map((warning) => `    ${warning}`)];
  for (const { textDocument, edits } of changes) {
    const path = basename(textDocument.uri);
    const before = files[path] as string;
    const after = TextDocument.applyEdits(documentOf(before), edits).split('\n');
    const addedLines = after.length - before.split('\n').length;
    const first = edits[0].range.start.line;
    const last = edits.at(-1)!.range.end.line + addedLines;
    lines.push(`    ${path}, from line ${first + 1}:`, ...quoted(after.slice(first, last + 1).join('\n')));
  }
  return lines.join('\n');
}

/** A place in a notebook is not one in its file, so notebooks have tests of their own. */
const NAMES = FORMATS.filter(({ hasCells }) => !hasCells).map(({ name }) => name);

describe.each(NAMES)('%s documents', (format) => {
  const files = documentsOf(format);

  it('have the known findings', async () => {
    const report = scanJson(folderWith(files));
    await expect(`${describeReport(report, files)}\n`).toMatchFileSnapshot(`expected/${format}.findings.snap`);
  });

  it('get the known text from each quick fix', async () => {
    const folder = folderWith(files);
    const report: Report = scanJson(folder);
    const fixesAt = await startFixing(folder, report.summary.files);
    const sections: string[] = [];
    for (const finding of report.findings) {
      const fixes = await fixesAt(finding.path, positionOf(finding.start));
      sections.push([labelOf(finding), ...fixes.map((fix) => describeFix(fix, files))].join('\n'));
    }
    await expect(`${sections.join('\n\n')}\n`).toMatchFileSnapshot(`expected/${format}.fixes.snap`);
  });
});
