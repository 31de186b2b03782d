import { describe, expect, it } from 'vitest';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { type ParsedDocument, parseDocument } from '../../src/engine/formats/parse-document';
import { Document } from '../../src/engine/index/document';
import { DEFAULT_MATCH_SETTINGS } from '../../src/engine/matching/settings';
import { indexOf, snapshotOf } from '../support/in-memory';
import { KEYS, NETWORK, P, Z } from '../support/samples';

const GUIDE = `# Upgrading\n\n${P}\n\nToo short.\n\n${Z}\n`;
const NOTES = [KEYS, P.replace('30', '60'), NETWORK, Z].join('\n\n');

const parse = (text: string) => parseDocument(text, markdown, DEFAULT_MATCH_SETTINGS.minLength);

/** As a message to another thread does, this takes the arrays away from their sender. */
function transfer(parsed: ParsedDocument) {
  return structuredClone(parsed, { transfer: Object.values(parsed).map((array) => array.buffer) });
}

describe('parsing a document', () => {
  it('finds the paragraphs that are long enough', () => {
    const { starts, ends } = parse(GUIDE);
    expect(Array.from(starts, (start, i) => GUIDE.slice(start, ends[i]))).toEqual([P, Z]);
  });

  it('gives the same result whatever was parsed before', () => {
    const first = structuredClone(parse(GUIDE));
    parse(NOTES);
    expect(parse(GUIDE)).toEqual(first);
  });

  it('leaves an earlier result as it was', () => {
    const parsed = parse(GUIDE);
    const before = structuredClone(parsed);
    parse(Z);
    expect(parsed).toEqual(before);
  });

  it('gives a result that is transferred whole', () => {
    const parsed = parse(GUIDE);
    const before = structuredClone(parsed);
    expect(transfer(parsed)).toEqual(before);
    expect(parsed.units).toHaveLength(0);
  });

  it('still works after a result has been transferred', () => {
    const received = transfer(parse(GUIDE));
    expect(parse(GUIDE)).toEqual(received);
  });
});

describe('inserting a parsed document', () => {
  const files = { 'guide.md': GUIDE, 'notes.md': NOTES };

  it('gives the findings that setting its text gives', () => {
    const index = indexOf({});
    for (const [path, text] of Object.entries(files)) {
      index.insert(new Document(path, text, markdown), transfer(parse(text)));
    }
    expect(snapshotOf(index).findings).toHaveLength(4);
    expect(snapshotOf(index)).toEqual(snapshotOf(indexOf(files)));
  });

  it('replaces the document at its path', () => {
    const index = indexOf({ ...files, 'guide.md': KEYS });
    index.insert(new Document('guide.md', GUIDE, markdown), parse(GUIDE));
    expect(snapshotOf(index)).toEqual(snapshotOf(indexOf(files)));
  });
});
