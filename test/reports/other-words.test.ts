import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { finish } from '../../src/engine/math/steps';
import { REPORT_FORMATS, type ReportFormat } from '../../src/reports/formats';
import { joinedInSteps } from '../../src/reports/pieces';
import { allFindings, buildReport } from '../../src/reports/report';
import type { Workspace } from '../../src/workspace/workspace';
import { linkByMeaning } from '../support/meaning-links';
import { KEYS, P, Z } from '../support/samples';
import { Project } from '../workspace/project';

const joined = (pieces) => finish(joinedInSteps(pieces));

const FIRST = 'Before you upgrade the server, stop the scheduler and copy the data folder to another disk.';
const FIRST_ZH = '升级服务器之前，请先停止调度程序，并把数据目录复制到另一块磁盘。';
const OWN = 'Our team meets in the small room on the top floor whenever a release is due.';
const RESTATED = 'Halt scheduling and back up your data elsewhere ahead of any server update.';

async function translated(against?: string[]) {
  const workspace = await new Project({ 'a.md': P, 'lib/b.md': Z }).scan([], { against });
  linkByMeaning(workspace.index, 'a.md', 'lib/b.md', { kind: 'translated', pairs: [[0, 0]] });
  return workspace;
}

async function withOneSentenceRestated() {
  const workspace = await new Project({ 'a.md': P, 'b.md': `${OWN} ${RESTATED}` }).scan();
  linkByMeaning(workspace.index, 'a.md', 'b.md', { pairs: [[0, 1]], isPartial: true });
  return workspace;
}

const scanOf = (workspace: Workspace) => ({ workspace, findings: allFindings(workspace) });
const print = async (workspace: Workspace, format: ReportFormat) =>
  joined(await REPORT_FORMATS[format](scanOf(workspace), { limit: 0, hasHeading: false, isColoured: false }));
const columns = (start: number, end: number) => ({ start: { line: 1, column: start }, end: { line: 1, column: end } });

describe('a translation', () => {
  it('has its corresponding sentences in JSON, as seen from each side', async () => {
    const { findings } = buildReport(scanOf(await translated()));
    const english = columns(1, FIRST.length + 1);
    const chinese = columns(1, FIRST_ZH.length + 1);
    expect(findings.map(({ matches }) => matches[0])).toMatchObject([
      { kind: 'translated', sentences: [{ here: english, there: chinese }] },
      { kind: 'translated', sentences: [{ here: chinese, there: english }] },
    ]);
  });

  it('has them marked in the text report, which promises no saving', async () => {
    const text = await print(await translated(), 'text');
    expect(text).toContain('(2 of them only translated)');
    expect(text).toContain('in different languages');
    expect(text).not.toContain('merging saves');
    expect([`«${FIRST}» The upgrade`, `«${FIRST_ZH}»升级会`].some((marked) => text.includes(marked))).toBe(true);
  });

  it("has the checked document's own sentences marked against a library", async () => {
    expect(await print(await translated(['lib']), 'text')).toContain(`«${FIRST}» The upgrade`);
  });

  it('has them marked on both sides in HTML', async () => {
    const page = await print(await translated(), 'html');
    expect(page).toContain(`<mark class="translated">${FIRST}</mark> The upgrade`);
    expect(page).toContain(`<mark class="translated">${FIRST_ZH}</mark>升级会`);
  });

  it('has its own rule in SARIF', async () => {
    const [result] = JSON.parse(await print(await translated(), 'sarif')).runs[0].results;
    expect(result).toMatchObject({
      ruleId: 'translated',
      message: { text: 'Says the same as lib/b.md:1, in another language\n[lib/b.md:1](1)' },
    });
  });

  it('has its own kind in CSV', async () => {
    const rows = parse(await print(await translated(), 'csv'), { columns: true, bom: true });
    expect(rows).toMatchObject([{ kind: 'translated', text: P, match_text: Z }, { kind: 'translated' }]);
  });

  it('makes no section with the translation that follows it', async () => {
    const project = new Project({ 'a.md': `${KEYS}\n\n${P}`, 'b.md': `${KEYS}\n\n${Z}` });
    const workspace = await project.scan();
    linkByMeaning(workspace.index, 'a.md', 'b.md', { kind: 'translated' });
    expect(buildReport(scanOf(workspace)).sections).toEqual([]);
  });
});

describe('one restated sentence', () => {
  it('is all that the finding covers', async () => {
    const { findings } = buildReport(scanOf(await withOneSentenceRestated()));
    expect(findings.map(({ excerpt }) => excerpt)).toEqual([FIRST, RESTATED]);
  });

  it('is all that counts in the rate', async () => {
    const { documents } = buildReport(scanOf(await withOneSentenceRestated()));
    expect(documents[1]).toMatchObject({ words: 29, duplicatedWords: 13, sources: [{ path: 'a.md', words: 13 }] });
  });

  it('is quoted from both sides in the text report', async () => {
    const text = await print(await withOneSentenceRestated(), 'text');
    expect(text).toContain('reworded in a passage');
    expect(text).toContain(`«${FIRST}»`);
    expect(text).toContain(`«${RESTATED}»`);
  });

  it('is marked within its paragraph in HTML', async () => {
    expect(await print(await withOneSentenceRestated(), 'html')).toContain(
      `${OWN} <mark class="reworded">${RESTATED}</mark>`,
    );
  });
});
