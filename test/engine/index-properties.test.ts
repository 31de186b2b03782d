import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import type { Conflict } from '../../src/engine/conflicts/conflicts';
import { Deduplicator } from '../../src/engine/dedupe/deduplicator';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { FindingsView } from '../../src/engine/findings/findings-view';
import { DuplicateIndex } from '../../src/engine/index/duplicate-index';
import { linkApart } from '../../src/engine/index/shared-linking';
import { DEFAULT_MATCH_SETTINGS, type MatchSettings } from '../../src/engine/matching/settings';
import { Verifier, wordsIn } from '../../src/engine/matching/verifier';
import { readUnits } from '../../src/engine/text/unit-reader';
import { distinctTextsOf, findingsIn, findingsOf, indexOf, snapshotOf } from '../support/in-memory';
import { SEEDED, Writer, writers } from '../support/prose';

const CORPUS_SIZE = 120;

/** How many duplicates of one text were found, and how many brute force finds. */
interface Outcome {
  found: number;
  expected: number;
}

function totalOf(outcomes: Outcome[], count: keyof Outcome) {
  return outcomes.reduce((sum, outcome) => sum + outcome[count], 0);
}

describe('the index, against brute force', () => {
  let outcomes: Outcome[];

  function matchCounts(writer: Writer, settings: MatchSettings): Outcome[] {
    const files = writer.paragraphs(CORPUS_SIZE).map((text, i) => [`${i}.md`, text]);
    const index = indexOf(Object.fromEntries(files), settings);
    const counts = new Map(findingsOf(index).map(({ paragraph, matchCount }) => [paragraph, matchCount]));
    const verifier = new Verifier(settings);
    const paragraphs = index.documents().flatMap((document) => document.paragraphs);
    return paragraphs.map((a) => {
      const matches = paragraphs.filter((b) => a !== b && verifier.verify(a.distinctText.units, b.distinctText.units));
      return { found: counts.get(a) ?? 0, expected: matches.length };
    });
  }

  beforeAll(() => {
    const corpora = fc.tuple(writers, fc.constantFrom(0.45, 0.6, 0.8), fc.constantFrom(5, 15));
    outcomes = fc
      .sample(corpora, SEEDED)
      .flatMap(([writer, threshold, minLength]) => matchCounts(writer, { threshold, minLength }));
  });

  it('finds at least 99.5% of the pairs', () => {
    expect(totalOf(outcomes, 'expected')).toBeGreaterThan(5000);
    expect(totalOf(outcomes, 'found') / totalOf(outcomes, 'expected')).toBeGreaterThanOrEqual(0.995);
  });

  it('finds no others', () => {
    expect(outcomes.filter(({ found, expected }) => found > expected)).toEqual([]);
  });
});

describe('an index that has been edited', () => {
  const paths = fc.nat(7).map((number) => `${number}.md`);
  const steps = fc.record({
    action: fc.constantFrom('write', 'write', 'rename', 'delete'),
    path: paths,
    newPath: paths,
    isAsked: fc.boolean(),
  });

  /** Makes random changes to an index. After some of them, it calls `check` with the index and a fresh one. */
  function forAllEdits(
    paragraphsOf: (writer: Writer) => string[],
    check: (edited: DuplicateIndex, fresh: DuplicateIndex) => void,
  ) {
    const histories = fc.array(steps, { minLength: 20, maxLength: 40 });
    // A low limit makes shingles become frequent, and stop being so, all the time.
    const frequencyLimits = fc.constantFrom(3, 500);
    const property = fc.property(writers, histories, frequencyLimits, (writer, history, frequent) => {
      const paragraphs = paragraphsOf(writer);
      const writeDocument = () => Array.from({ length: writer.random(7) }, () => writer.pick(paragraphs)).join('\n\n');
      const files = new Map<string, string>();
      const index = indexOf({}, {}, frequent);
      const write = (path: string, text: string) => {
        files.set(path, text);
        index.set(path, text, markdown);
      };
      for (const { action, path, newPath, isAsked } of history) {
        const oldText = files.get(path);
        if (action === 'write') {
          write(path, writeDocument());
        } else {
          files.delete(path);
          index.delete(path);
        }
        if (action === 'rename' && oldText !== undefined) write(newPath, oldText);
        if (isAsked) check(index, indexOf(Object.fromEntries(files), {}, frequent));
      }
    });
    fc.assert(property, SEEDED);
  }

  it('has the findings and groups of a fresh one', () => {
    forAllEdits(
      (writer) => writer.paragraphs(25),
      (edited, fresh) => expect(snapshotOf(edited)).toEqual(snapshotOf(fresh)),
    );
  });

  it('has the findings of a fresh one, whichever texts were asked about between the edits', () => {
    const histories = fc.array(fc.tuple(paths, fc.nat(3)), { minLength: 10, maxLength: 25 });
    const property = fc.property(writers, histories, fc.constantFrom(3, 12, 500), (writer, history, frequent) => {
      const template = writer.words(20).join(' ');
      const variant = () => `${template} ${writer.words(writer.random(5)).join(' ')}`;
      const pool = [...writer.paragraphs(25), ...Array.from({ length: 60 }, variant)];
      const pick = (count: number) => Array.from({ length: count }, () => writer.pick(pool)).join('\n\n');
      const files = { 'standing.md': pick(80) };
      const index = indexOf(files, {}, frequent);
      for (const [path, askedQuarters] of history) {
        const asked = distinctTextsOf(index).filter(() => writer.random(4) < askedQuarters);
        for (const text of asked) index.linksOf(text, 'alignment');
        files[path] = pick(writer.random(5));
        index.set(path, files[path], markdown);
      }
      expect(snapshotOf(index)).toEqual(snapshotOf(indexOf(files, {}, frequent)));
    });
    fc.assert(property, SEEDED);
  });

  it('has the findings of a fresh one when it recalls the links of any earlier state', () => {
    let stored: Int32Array | undefined;
    let spared = 0;
    forAllEdits(
      (writer) => writer.paragraphs(25),
      (edited, fresh) => {
        if (stored) fresh.recallLinks(stored);
        expect(snapshotOf(fresh)).toEqual(snapshotOf(edited));
        if (stored && fresh.comparedCount === 0 && findingsOf(fresh).some(({ matches }) => matches[0].link)) spared++;
        stored = fresh.linksToStore() ?? stored;
      },
    );
    expect(spared).toBeGreaterThan(20);
  });

  it('has the findings of a fresh one after so many edits that its texts are numbered anew', () => {
    const writer = new Writer(7);
    const standing = writer.paragraphs(40);
    const files = { 'b.md': standing.join('\n\n'), 'a.md': '' };
    const index = indexOf(files);
    for (let edit = 0; edit < 120; edit++) {
      files['a.md'] = standing.map((paragraph) => `${paragraph} ${writer.words(2).join(' ')}`).join('\n\n');
      index.set('a.md', files['a.md'], markdown);
      distinctTextsOf(index);
    }
    expect(distinctTextsOf(index).some(({ id, serial }) => id < serial)).toBe(true);
    expect(snapshotOf(index)).toEqual(snapshotOf(indexOf(files)));
  });

  it('has the conflicts of a fresh one', () => {
    const conflicts: Conflict[] = [];
    forAllEdits(
      (writer) => [...writer.disagreeingCopies(10), ...writer.disagreeingCopies(10), ...writer.paragraphs(5)],
      (edited, fresh) => {
        expect(snapshotOf(edited)).toEqual(snapshotOf(fresh));
        const matches = findingsOf(edited).flatMap((finding) => finding.matches);
        conflicts.push(...matches.flatMap((match) => match.conflicts ?? []));
      },
    );

    const countOf = (here: string, there: string) =>
      conflicts.filter((conflict) => conflict.here === here && conflict.there === there).length;
    expect(countOf('30 days', '60 days')).toBeGreaterThan(100);
    expect(countOf('三十天', '六十天')).toBeGreaterThan(100);
    expect(countOf('can', 'cannot')).toBeGreaterThan(100);
    // One pair of distinct texts gives both of these, as its copies have 1:30 or 1 30.
    expect(countOf('1:30', '1:45')).toBeGreaterThan(100);
    expect(countOf('30', '1:45')).toBeGreaterThan(100);
  });
});

describe('an index that is linked in shares', () => {
  const files = Object.fromEntries(new Writer(3).paragraphs(700).map((text, i) => [`${i % 50}/${i}.md`, text]));

  function snapshotAfter(share: (linking, job) => Int32Array[] | undefined) {
    const index = indexOf(files, {}, 20);
    const linking = index.sharedLinking();
    linking.finish(share(linking, linking.job()));
    return snapshotOf(index);
  }

  /** Another thread's share of the batches from one number on, and then this thread's of those before it. */
  function inTwoShares(linking, job) {
    job.claimed[0] = 1;
    const other = linkApart(job);
    const claims = [0, 99];
    linking.linkOwnShare(() => claims.shift());
    return [other];
  }

  it('has the findings of one that is linked alone', () => {
    const expected = snapshotOf(indexOf(files, {}, 20));
    expect(expected.findings.length).toBeGreaterThan(100);
    expect(snapshotAfter(inTwoShares)).toEqual(expected);
  });

  it('has them too if the other share is lost', () => {
    const withLostShare = (linking, job) => void inTwoShares(linking, job);
    expect(snapshotAfter(withLostShare)).toEqual(snapshotOf(indexOf(files, {}, 20)));
  });
});

describe('the work of an index', () => {
  const writer = new Writer(11);
  const template = writer.words(25).join(' ');
  const variants = Array.from({ length: 2000 }, () => `${template} ${writer.words(4).join(' ')}`);
  const files = Object.fromEntries(variants.map((text, i) => [`${i}.md`, text]));

  it('for one document among thousands of its kind is a few dozen pairs', () => {
    const index = indexOf(files);
    expect(findingsIn(index, '7.md')).toHaveLength(1);
    expect(index.comparedCount).toBeLessThan(200);
  });

  it('for the lines of a log is a few dozen pairs each, though hundreds share each number', () => {
    const lineOf = (i: number) => `${i % 7} ${template} ${i % 11} was ${i % 13} and then ${i % 17} ${i}`;
    const index = indexOf(Object.fromEntries(Array.from({ length: 2000 }, (_, i) => [`${i}.md`, lineOf(i)])));
    expect(findingsIn(index, '7.md')).toHaveLength(1);
    expect(index.comparedCount).toBeLessThan(100);
  });

  it('for each letter that is typed before a variant is a few dozen more', () => {
    const index = indexOf(files);
    findingsOf(index);
    expect(index.comparedCount).toBeGreaterThan(20_000);
    for (let letters = 1; letters <= 10; letters++) {
      const before = index.comparedCount;
      index.set('7.md', `${'x'.repeat(letters)} ${variants[7].replace(/ \S+$/, '')}`, markdown);
      expect(findingsIn(index, '7.md')).toHaveLength(1);
      expect(index.comparedCount - before).toBeLessThan(200);
    }
  });
});

describe('the deduplicator, against brute force', () => {
  const settings = { threshold: 0.8, minLength: 15 };
  let outcomes: Outcome[];

  function removals(writer: Writer): Outcome[] {
    const deduplicator = new Deduplicator(settings, CORPUS_SIZE);
    const verifier = new Verifier(settings);
    const kept: Int32Array[] = [];
    const records: Outcome[] = [];
    for (const [record, text] of writer.paragraphs(CORPUS_SIZE).entries()) {
      const units = readUnits(text).hashes;
      if (wordsIn(units) < settings.minLength) continue;
      const kinds = kept.map((other) => verifier.verify(units, other)?.kind);
      const isRepeat = kinds.includes('identical') || kinds.includes('edited');
      const isRemoved = deduplicator.add(record, text) !== undefined;
      if (!isRemoved) kept.push(units);
      records.push({ found: Number(isRemoved), expected: Number(isRepeat) });
    }
    return records;
  }

  beforeAll(() => {
    outcomes = fc.sample(writers, SEEDED).flatMap(removals);
  });

  it('removes at least 99% of the repeated records', () => {
    expect(totalOf(outcomes, 'expected')).toBeGreaterThan(1000);
    expect(totalOf(outcomes, 'found') / totalOf(outcomes, 'expected')).toBeGreaterThanOrEqual(0.99);
  });

  it('removes no others', () => {
    expect(outcomes.filter(({ found, expected }) => found > expected)).toEqual([]);
  });
});

describe('a variant in which the words of its template were edited', () => {
  it('has a finding, wherever the edit is', () => {
    const writer = new Writer(5);
    const template = writer.words(40);
    const variants = Array.from({ length: 600 }, (_, i) => `${template.join(' ')} n${i}`);
    const edited = template.map((_, at) => template.with(at, `first${at}`).with((at * 7 + 3) % 40, `second${at}`));
    for (const words of edited) {
      const index = indexOf({ 'all.md': variants.join('\n\n'), 'edited.md': words.join(' ') });
      expect(findingsIn(index, 'edited.md')).toHaveLength(1);
    }
  });
});

describe('an index of several parties', () => {
  const partyOf = (path: string) => path[0];
  const paths = fc.constantFrom('a1.md', 'a2.md', 'b1.md', 'c1.md');

  function findingsBetweenParties(index: DuplicateIndex) {
    const { findings } = snapshotOf(index, new FindingsView(index, { partyOf, hiddenKinds: ['conflict'] }));
    return findings.map(({ place, matches, matchCount }) => ({ place, matches, matchCount }));
  }

  it('finds between them what it would if it compared each with itself too, after any changes', () => {
    fc.assert(
      fc.property(writers, fc.array(paths, { minLength: 2, maxLength: 8 }), (writer, written) => {
        const texts = writer.paragraphs(12);
        const sparing = new DuplicateIndex(DEFAULT_MATCH_SETTINGS, { partyOf });
        const thorough = new DuplicateIndex(DEFAULT_MATCH_SETTINGS);
        for (const path of written) {
          const text = texts.filter(() => writer.random(3) === 0).join('\n\n');
          for (const index of [sparing, thorough]) index.set(path, text, markdown);
          expect(findingsBetweenParties(sparing)).toEqual(findingsBetweenParties(thorough));
        }
      }),
      SEEDED,
    );
  });

  it('compares no two texts that only one party has', () => {
    const words = new Writer(1).words(30).join(' ');
    const index = new DuplicateIndex(DEFAULT_MATCH_SETTINGS, { partyOf });
    index.set('a1.md', `${words} one\n\n${words} two`, markdown);
    expect(findingsBetweenParties(index)).toEqual([]);
    expect(index.comparedCount).toBe(0);
  });
});
