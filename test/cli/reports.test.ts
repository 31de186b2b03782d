import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { duplens, folderWith, once, scanJson } from '../support/on-disk';
import { Z } from '../support/samples';

const HOSTILE = `=SUM(1) <script>alert(1)</script> [x](y) {0} ${Z}`;
const FILES = { '文 件.txt': HOSTILE, 'b.txt': HOSTILE.replace('三十', '六十'), 'c.md': '\0\0\0\x01' };

describe('SARIF', () => {
  const SCHEMA_FILE = 'node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
  const log = once(() => JSON.parse(duplens(folderWith(FILES), 'scan', '--format', 'sarif').stdout));

  it('is accepted by the 2.1.0 schema', () => {
    const schema = JSON.parse(readFileSync(SCHEMA_FILE, 'utf8'));
    const validate = new Ajv({ schemaId: 'auto', validateSchema: false, format: 'full' }).compile(schema);
    expect(validate({ ...log(), runs: [{}] }), 'the validator can fail').toBe(false);

    const isValid = validate(log());

    expect(validate.errors).toBeNull();
    expect(isValid).toBe(true);
  });

  it('gives a conflict as a warning, at an encoded address', () => {
    expect(log().runs[0].results[1]).toMatchObject({
      ruleId: 'conflict',
      level: 'warning',
      locations: [{ physicalLocation: { artifactLocation: { uri: encodeURI('文 件.txt') } } }],
    });
  });
});

describe('CSV', () => {
  const csv = once(() => duplens(folderWith(FILES), 'scan', '--format', 'csv').stdout);
  const secondRow = () => parse(csv(), { bom: true, columns: true })[1];

  it('starts with a byte order mark', () => {
    expect(csv()[0]).toBe('\ufeff');
  });

  it('names the path and the conflict of a match', () => {
    expect(secondRow()).toMatchObject({ path: '文 件.txt', conflicts: '三十天 ≠ 六十天' });
  });

  it('keeps a text from being taken for a formula', () => {
    expect(secondRow()).toMatchObject({ text: `'${HOSTILE}` });
  });
});

describe('HTML', () => {
  const page = once(() => {
    const cwd = folderWith(FILES);
    duplens(cwd, 'scan', '--format', 'html', '--output', 'report.html');
    return readFileSync(join(cwd, 'report.html'), 'utf8');
  });

  it('shows markup in a document as text', () => {
    expect(page()).not.toContain('<script');
    expect(page()).toContain('&lt;script&gt;');
  });

  it('names a skipped file', () => {
    expect(page()).toContain('c.md: binary');
  });

  it('is left out of a later scan', () => {
    const cwd = folderWith({ ...FILES, 'report.html': page() });
    expect(scanJson(cwd).summary.duplicated).toBe(2);
  });
});
