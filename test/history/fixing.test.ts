import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { ScanOptions } from '../../src/api/index';
import { CodeMerge } from '../../src/engine/edits/code-merge';
import { applyEdits } from '../../src/engine/edits/text-edit';
import { formatOfPath } from '../../src/engine/formats/formats';
import { Document } from '../../src/engine/index/document';
import { leftOverNotices } from '../../src/reports/text/fix-lines';
import { BlockSet } from '../../src/workspace/carrying/block-set';
import { DraftedEdits } from '../../src/workspace/carrying/drafted-edits';
import { carryEdits } from '../../src/workspace/carrying/syncing';
import { write } from '../support/on-disk';
import { SEEDED } from '../support/prose';
import { KEYS, P } from '../support/samples';
import { COPIES } from './copies';
import { leftBehind, P60, page, repositoryOf, useOwnCache, workspaceIn } from './repository';

useOwnCache();

const THREE = { 'a.md': page(P), 'b.md': page(P), 'c.md': page(P) };
const P90 = P.replace('30', '90');

/** Writes the fixes. Gives the new text of each edited file, and what was left undone. */
async function fix(cwd: string, options: ScanOptions, from?: string) {
  const workspace = await workspaceIn(cwd, options);
  const drafts = new DraftedEdits(workspace);
  const sources = from === undefined ? undefined : new BlockSet(workspace.index.document(from)!.paragraphs);
  const notices = leftOverNotices(carryEdits(drafts, { sources }));
  const edited = Object.fromEntries(drafts.changes.map(({ file, after }) => [workspace.pathOf(file), after]));
  write(cwd, edited);
  return { edited, notices };
}

describe.each([
  {
    options: { changed: true },
    withEdit: (before, after) => {
      const cwd = repositoryOf(before);
      write(cwd, after);
      return cwd;
    },
  },
  { options: { history: true }, withEdit: repositoryOf },
])('a fix with $options', ({ options, withEdit }) => {
  it.each(COPIES)('carries the edit of $kind to the stale copy alone', async ({ a, b, from, to }) => {
    const cwd = withEdit({ 'a.md': a, 'b.md': b }, { 'a.md': a.replace(from, to) });
    expect(await fix(cwd, options)).toEqual({ edited: { 'b.md': b.replace(from, to) }, notices: [] });
    expect(await leftBehind(cwd, options)).toEqual([]);
  });

  it('does not revert a copy whose new text is what another said before', async () => {
    const cwd = withEdit({ 'a.md': page(P), 'b.md': page(P60) }, { 'a.md': page(P60), 'b.md': page(P) });
    expect(await fix(cwd, options)).toEqual({ edited: {}, notices: [] });
  });

  it('does not edit a copy further because its new text is what another said before', async () => {
    const cwd = withEdit({ 'a.md': page(P), 'b.md': page(P60) }, { 'a.md': page(P60), 'b.md': page(P90) });
    expect(await fix(cwd, options)).toEqual({ edited: {}, notices: [] });
  });

  it('reaches every copy, also one in the edited file', async () => {
    const cwd = withEdit({ ...THREE, 'a.md': page(P, KEYS, P) }, { 'a.md': page(P60, KEYS, P) });
    const { edited } = await fix(cwd, options);
    expect(edited).toEqual({ 'a.md': page(P60, KEYS, P60), 'b.md': page(P60), 'c.md': page(P60) });
  });

  it('gives every copy both of two edits to different sentences', async () => {
    const stopping = (text: string) => text.replace('the scheduler', 'all 3 schedulers');
    const cwd = withEdit(THREE, { 'a.md': page(P60), 'b.md': page(stopping(P)) });
    const both = page(stopping(P60));
    expect(await fix(cwd, options)).toEqual({ edited: { 'a.md': both, 'b.md': both, 'c.md': both }, notices: [] });
  });

  it('takes an edit that two copies have had', async () => {
    const cwd = withEdit(THREE, { 'a.md': page(P60), 'b.md': page(P60) });
    expect(await fix(cwd, options)).toEqual({ edited: { 'c.md': page(P60) }, notices: [] });
  });

  it('takes neither of two edits to the same words, and quotes both', async () => {
    const cwd = withEdit(THREE, { 'a.md': page(P60), 'b.md': page(P90) });
    expect(await fix(cwd, options)).toEqual({
      edited: {},
      notices: [
        'b.md:1 keeps its own words where a.md:1 changed them too:\n  “90” here, “60” there\n' +
          '  Name the right copy with --from PATH[:LINE].',
        expect.stringMatching(/^c\.md:1: a\.md:1 was changed.*; this copy still says “30”$/),
      ],
    });
  });

  it('takes the one of two such edits that the user names', async () => {
    const cwd = withEdit(THREE, { 'a.md': page(P60), 'b.md': page(P90) });
    expect(await fix(cwd, options, 'b.md')).toEqual({ edited: { 'c.md': page(P90) }, notices: [] });
  });

  it('leaves mixed line ends in code as they are', async () => {
    const code = '```\ncluster deploy production \\\r\n  ./all.yaml \\\n  --user admin --wait-timeout 120\r\n```\n';
    const edited = code.replace('120', '300');
    const cwd = withEdit({ 'a.md': code, 'b.md': code }, { 'a.md': edited });
    expect(await fix(cwd, options)).toEqual({ edited: { 'b.md': edited }, notices: [] });
  });

  it('keeps the indentation and line ends of code in a list', async () => {
    const code = ['```sh', 'cluster deploy production ./topology.yaml \\', '  --user admin --wait-timeout 120', '```'];
    const longer = code.toSpliced(2, 0, '  --ssh system \\');
    const inList = (lines: string[]) => ['1. Deploy:', '', ...lines.map((line) => `   ${line}`), ''].join('\r\n');
    const cwd = withEdit({ 'a.md': page(code.join('\n')), 'b.md': inList(code) }, { 'a.md': page(longer.join('\n')) });
    await fix(cwd, options);
    expect(readFileSync(join(cwd, 'b.md'), 'utf8')).toBe(inList(longer));
  });
});

it('a fix of code gives the changed lines, behind the prefix and with the line ends of the stale ones', () => {
  const word = fc.constantFrom('run', '--ssh', '-v', '1.5', 'a=b', '"x y"', '|', '\\', '目录', '😀');
  const line = fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join(' '));
  const indentedLine = fc.tuple(fc.constantFrom('', '  ', '    '), line).map((parts) => parts.join(''));
  const code = fc.tuple(line, fc.array(indentedLine, { maxLength: 3 })).map((parts) => parts.flat());
  const layout = fc.record({ prefix: fc.constantFrom('', '  ', '> ', '>   '), lineEnd: fc.constantFrom('\n', '\r\n') });
  const textOf = (lines, { prefix, lineEnd }) =>
    ['```', ...lines, '```'].map((each) => prefix + each + lineEnd).join('');
  const placeOf = (lines, { prefix, lineEnd }) => {
    const text = textOf(lines, { prefix, lineEnd });
    const fenceLength = `${prefix}\`\`\`${lineEnd}`.length;
    const document = new Document('a.md', text, formatOfPath('a.md')!);
    return { document, start: fenceLength + prefix.length, end: text.length - fenceLength - lineEnd.length };
  };
  const property = fc.property(code, code, layout, layout, (earlier, later, staleLayout, changedLayout) => {
    const stale = placeOf(earlier, staleLayout);
    const { edits } = new CodeMerge({ stale, changed: placeOf(later, changedLayout) }).result();
    expect(applyEdits(stale.document.text, edits!)).toBe(textOf(later, staleLayout));
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});
