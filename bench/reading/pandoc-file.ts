/** The prose of a file as pandoc reads it. */
import { spawnSync } from 'node:child_process';
import { decodeHTML } from 'entities/decode';
import { shownForFormula } from '../../src/engine/formats/latex/quantities';
import type { Rendering } from './renderer';
import { type IsLeftOut, shownBlocksOf } from './shown-html';

const MOST_OUTPUT_BYTES = 500_000_000;
const LONGEST_RUN_MS = 30_000;
const INLINE_FORMULA = /<span class="math inline">\\\(([^<]*)\\\)<\/span>/g;
const DISPLAYED_FORMULA = /<span class="math display">[^<]*<\/span>/g;
const GENERATED_CLASSES = ['citation', 'footnote-ref', 'footnote-back'];

/** The numbers of notes, citations and cross-references are made from other places, and are not the author's words. */
const isGenerated: IsLeftOut = (_name, classes, attributes) =>
  'data-reference' in attributes || classes.some((name) => GENERATED_CLASSES.includes(name));

/** A formula is not prose, but for the value that it states. One on a line of its own ends a paragraph. */
function withoutFormulas(html: string): string {
  return html
    .replace(INLINE_FORMULA, (_, formula: string) => shownForFormula(decodeHTML(formula)))
    .replace(DISPLAYED_FORMULA, '<hr>');
}

/** The sandbox keeps pandoc from reading the files that the source includes, so each file is rendered alone. */
export function renderWithPandoc(source: string, format: string, isLeftOut = isGenerated): Rendering {
  const flags = ['--sandbox', '--quiet', '--from', format, '--to', 'html', '--mathjax', '--wrap=none'];
  const options = { input: source, encoding: 'utf8', maxBuffer: MOST_OUTPUT_BYTES, timeout: LONGEST_RUN_MS } as const;
  const { status, stdout, stderr, error } = spawnSync('pandoc', flags, options);
  if (status !== 0) return { error: error?.message ?? stderr.trim() };
  return { blocks: shownBlocksOf(withoutFormulas(stdout), isLeftOut) };
}
