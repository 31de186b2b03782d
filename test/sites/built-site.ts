/** What a reader gets from a build, in a form that can be compared. */
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolName } from './samples';
import { TOOLS } from './tools';

export interface BuiltSite {
  pages: Map<string, string>;
  warnings: number;
}

const BUILD_DATE = /Build Date UTC : .*/;
/** Bundlers name their scripts by a hash of the modules in them. */
const SCRIPT = /<script[^]*?<\/script>|<link rel="(?:module)?preload"[^>]*>/g;
const PREFORMATTED_OR_SPACE = /(<pre[^]*?<\/pre>)|\s+/g;

/** Copies may be wrapped differently, which shows only in preformatted text. */
function comparable(html: string) {
  const content = html.replaceAll('\r\n', '\n').replace(BUILD_DATE, '').replace(SCRIPT, '');
  return content.replace(PREFORMATTED_OR_SPACE, (_, preformatted?: string) => preformatted ?? ' ');
}

export function build(name: ToolName, site: string, tools: string): BuiltSite {
  const output = `${site}-built`;
  rmSync(output, { recursive: true, force: true });
  mkdirSync(output);
  const log = TOOLS[name].build({ site, output, tools });
  const pages = new Map<string, string>();
  for (const file of readdirSync(output, { recursive: true, encoding: 'utf8' })) {
    const path = join(output, file);
    if (file.endsWith('.dvi')) pages.set(file, readFileSync(path, 'base64'));
    else if (/\.(?:html|md)$/.test(file)) pages.set(file, comparable(readFileSync(path, 'utf8')));
  }
  return { pages, warnings: log.split('\n').filter((line) => /warn|error/i.test(line)).length };
}

/** The pages that were changed, added or lost. */
export function changedPages(before: BuiltSite, after: BuiltSite) {
  const names = new Set([...before.pages.keys(), ...after.pages.keys()]);
  return [...names].filter((name) => before.pages.get(name) !== after.pages.get(name));
}
