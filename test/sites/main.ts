/**
 * Builds each sample site with its real tool, extracts all that is offered, and builds it again. No page may change.
 * Usage: tsx test/sites/main.ts [TOOL...]
 */
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build, changedPages } from './built-site';
import { extractAll } from './extract-all';
import { SAMPLES, type ToolName } from './samples';
import { install } from './tools';

const QUICK_TOOLS = ['Sphinx', 'MkDocs', 'Asciidoctor', 'Antora', 'MDX'];

function toolNamed(name: string) {
  assert.ok(name in SAMPLES, `${name} is none of these: ${Object.keys(SAMPLES).join(', ')}`);
  return name as ToolName;
}

function writeSample(name: ToolName, site: string) {
  rmSync(site, { recursive: true, force: true });
  for (const [path, text] of Object.entries(SAMPLES[name])) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), text);
  }
}

async function check(name: ToolName, tools: string) {
  const site = join(tools, name);
  writeSample(name, site);
  const before = build(name, site, tools);
  assert.ok(before.pages.size > 0, `${name} built no page.`);
  for (const kind of ['paragraph', 'section'] as const) {
    writeSample(name, site);
    const { tried, extracted } = await extractAll(site, kind);
    assert.ok(extracted > 0, `${name}: no ${kind} was extracted.`);
    const after = build(name, site, tools);
    for (const page of changedPages(before, after)) {
      assert.equal(after.pages.get(page), before.pages.get(page), `${name}: extracting ${kind}s changed ${page}.`);
    }
    assert.equal(after.warnings, before.warnings, `${name}: extracting ${kind}s changed the number of warnings.`);
    console.log(`${name}: ${extracted} of ${tried} ${kind}s extracted, and no built page changed.`);
  }
}

const given = process.argv.slice(2);
const names = (given.length > 0 ? given : QUICK_TOOLS).map(toolNamed);
const tools = realpathSync(mkdtempSync(join(tmpdir(), 'duplens-sites-')));
try {
  install(names, tools);
  for (const name of names) await check(name, tools);
} finally {
  rmSync(tools, { recursive: true });
}
