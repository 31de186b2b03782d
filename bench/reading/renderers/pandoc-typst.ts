/**
 * Typst as pandoc 3 evaluates it. Each file is rendered alone, so a function from another file or a package is
 * replaced by one that shows its content blocks, as a footnote if it is named as a note.
 */
import { readFileSync } from 'node:fs';
import { shownForFormula } from '../../../src/engine/formats/latex/quantities';
import { renderWithPandoc } from '../pandoc-file';
import type { Renderer, Rendering } from '../renderer';
import type { IsLeftOut } from '../shown-html';

const IMPORT = /^[ \t]*#(?:import|include) (?:.*\([^)]*\)|.*)/gm;
/** A formula uses many names from other files. Raw text and escapes are matched so that their dollars stay. */
const FORMULA = /(`+)[^]*?\1|\\.|\$(?<formula>(?:[^$\\]|\\[^])*)\$/g;
/** pandoc ends a label at its first colon or dot, and prints the rest. */
const REFERENCE = /(?<!\\)@[\w-]+(?:[:.][\w-]+)+/g;
const UNKNOWN_NAME = /Identifier "(?<name>[^"]+)" not found/;
const FROM_OTHER_FILES = ['image', 'bibliography', 'read'];
const MOST_UNKNOWN_NAMES = 40;
const GENERATED_CLASSES = ['citation', 'ref', 'footnote-ref', 'footnote-back'];

const isGenerated: IsLeftOut = (_name, classes) => classes.some((name) => GENERATED_CLASSES.includes(name));

function standInFor(name: string): string {
  if (name.endsWith('note')) return `#let ${name}(..given) = footnote(given.pos().last())\n`;
  return `#let ${name}(..given) = given.pos().filter(it => type(it) == content).join([ ])\n`;
}

function withoutFormulas(source: string): string {
  return source.replace(FORMULA, (whole, _ticks, formula?: string) => {
    if (formula === undefined) return whole;
    return /^\s[^]*\s$/.test(formula) ? '$ x $' : `$${shownForFormula(formula).trim() || 'x'}$`;
  });
}

function render(file: string): Rendering {
  const source = withoutFormulas(readFileSync(file, 'utf8').replace(IMPORT, '').replace(REFERENCE, '@label'));
  const names = [...FROM_OTHER_FILES];
  for (;;) {
    const rendering = renderWithPandoc(names.map(standInFor).join('') + source, 'typst', isGenerated);
    const name = 'error' in rendering ? UNKNOWN_NAME.exec(rendering.error)?.groups?.name : undefined;
    if (name === undefined || names.includes(name) || names.length > MOST_UNKNOWN_NAMES) return rendering;
    names.push(name);
  }
}

export const renderer: Renderer = { extensions: ['.typ'], render: (files) => files.map(render) };
