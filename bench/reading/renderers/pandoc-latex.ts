/** LaTeX as pandoc reads it. It drops a command that it does not know, so it is given the macros of the whole tree. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderWithPandoc } from '../pandoc-file';
import type { Renderer, Rendering } from '../renderer';

const ONE_LINE_DEFINITION = /^\\newcommand\*?\{?\\[a-zA-Z]+\}?(?:\[\d\])?\{[^%@\n]*\}(?=\s*(?:%.*)?$)/gm;
/** pandoc would put "Theorem 2" or "Proof" before their text, and take an abstract for metadata. */
const THEOREM_DEFINITION = /^\\newtheorem.*/gm;
const LABELLED_ENVIRONMENT = /(?<=\\(?:begin|end)\{)(?:proof|abstract)\*?(?=\})/g;
/** DupLens leaves it out on purpose. */
const BIBLIOGRAPHY = /\\begin\{thebibliography\}[^]*?\\end\{thebibliography\}/g;

function isBalanced(definition: string): boolean {
  return definition.split('{').length === definition.split('}').length;
}

function macrosIn(tree: string): string {
  const files = readdirSync(tree, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.tex'));
  const sources = files.sort().map((file) => readFileSync(join(tree, file), 'utf8'));
  const definitions = sources.flatMap((source) => source.match(ONE_LINE_DEFINITION) ?? []);
  return definitions.filter(isBalanced).join('\n');
}

function render(files: string[], tree: string): Rendering[] {
  const macros = macrosIn(tree);
  return files.map((file) => {
    const source = readFileSync(file, 'utf8')
      .replace(THEOREM_DEFINITION, '')
      .replace(LABELLED_ENVIRONMENT, 'unlabelled')
      .replace(BIBLIOGRAPHY, '');
    return renderWithPandoc(`${macros}\n${source}`, 'latex');
  });
}

export const renderer: Renderer = { extensions: ['.tex'], render };
