import { asciidoc } from './asciidoc/asciidoc';
import { EXTRACTED_FORMATS } from './extracted';
import type { Format } from './format';
import { latex } from './latex/latex';
import { MARKDOWN_FORMATS } from './markdown/markdown';
import { notebook } from './notebook';
import { plainText } from './plain-text';
import { restructuredText } from './restructured-text/restructured-text';
import { html, xml } from './tagged/tagged';
import { typst } from './typst/typst';

/** The first whose ending fits a name is taken, so `.rst.txt` comes before `.txt`. */
export const FORMATS: readonly Format[] = [
  ...MARKDOWN_FORMATS,
  restructuredText,
  plainText,
  asciidoc,
  latex,
  typst,
  html,
  xml,
  notebook,
  ...EXTRACTED_FORMATS,
];

export function formatNamed(name: string): Format | undefined {
  return FORMATS.find((format) => format.name === name);
}

/**
 * The format that a file's name ending stands for, in any letter case.
 * `custom` maps further endings to names of formats.
 */
export function formatOfPath(path: string, custom: Readonly<Record<string, string>> = {}): Format | undefined {
  const name = path.toLowerCase();
  for (const ending in custom) {
    if (name.endsWith(ending.toLowerCase())) return formatNamed(custom[ending]);
  }
  return FORMATS.find((format) => format.extensions.some((ending) => name.endsWith(ending)));
}

export function formatOfLanguage(languageId: string): Format | undefined {
  return FORMATS.find((format) => format.languageIds.includes(languageId));
}
