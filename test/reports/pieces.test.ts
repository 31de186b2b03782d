import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { finish } from '../../src/engine/math/steps';
import { Document } from '../../src/engine/index/document';
import { REPORT_FORMATS } from '../../src/reports/formats';
import { SpanList } from '../../src/reports/html/span-list';
import { jsonPieces } from '../../src/reports/json-pieces';
import { joinedInSteps } from '../../src/reports/pieces';
import { allFindings, buildReport } from '../../src/reports/report';
import { SEEDED, Writer } from '../support/prose';
import { Project } from '../workspace/project';

const joined = (pieces) => finish(joinedInSteps(pieces));

/** A scan of so many copies of a page of thirty paragraphs, each copy with a word of its own in every paragraph. */
async function editedCopies(count: number) {
  const writer = new Writer(1);
  const paragraphs = Array.from({ length: 30 }, () => writer.join(writer.words(40)));
  const pageOf = (i) => paragraphs.map((text) => `${text} ${writer.word()}x${'abcdefghij'[i % 10]}`).join('\n\n');
  const files = Object.fromEntries(Array.from({ length: count }, (_, i) => [`${100 + i}.md`, pageOf(i)]));
  const workspace = await new Project(files).scan();
  return { workspace, findings: allFindings(workspace) };
}

describe('JSON in pieces', () => {
  it('is what JSON.stringify gives, with a generator for a list', () => {
    const property = fc.property(fc.jsonValue(), fc.array(fc.jsonValue()), (value, list) => {
      const expected = JSON.stringify({ value, runs: [{ list }] });
      const pieces = jsonPieces({ missing: undefined, value, runs: [{ list: list.values() }] });
      expect(joined(pieces)).toBe(`${expected}\n`);
    });
    fc.assert(property, SEEDED);
  });

  it('is the report that the library returns', async () => {
    const scan = await editedCopies(3);
    expect(joined(await REPORT_FORMATS.json(scan))).toBe(`${JSON.stringify(buildReport(scan))}\n`);
  });
});

describe.each(['json', 'sarif', 'csv', 'html'])('a report as %s', (format) => {
  it('has no piece that holds a tenth of it', async () => {
    const pieces = [...(await REPORT_FORMATS[format](await editedCopies(24), {}))];
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(pieces.join('').length / 10);
  });

  it('does not look at a place before its piece is asked for', async () => {
    const scan = await editedCopies(24);
    const positionAt = vi.spyOn(Document.prototype, 'positionAt');
    const report = await REPORT_FORMATS[format](scan, {});
    report.next();
    const early = positionAt.mock.calls.length;
    joined(report);
    const all = positionAt.mock.calls.length;
    positionAt.mockRestore();
    expect(early).toBeLessThan(all / 10);
  });

  it('grows in step with the findings', async () => {
    const lengthOf = async (count) => joined(await REPORT_FORMATS[format](await editedCopies(count), {})).length;
    expect((await lengthOf(96)) / (await lengthOf(24))).toBeLessThan(4.4);
  });
});

it('a list of spans answers as a walk through it does', () => {
  const span = fc.tuple(fc.nat(30), fc.nat(9)).map(([start, length]) => ({ start, end: start + length + 1 }));
  const property = fc.property(fc.array(span), span, (spans, { start, end }) => {
    const list = new SpanList(spans.sort((a, b) => a.start - b.start));
    const first = spans.findIndex((each) => each.start < end && each.end > start);
    expect(list.firstOverlapping({ start, end }) ?? -1).toBe(first);
    expect(list.holds({ start, end })).toBe(spans.some((each) => each.start <= start && end <= each.end));
  });
  fc.assert(property, { ...SEEDED, numRuns: 500 });
});
