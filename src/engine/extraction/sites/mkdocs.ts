/** pymdownx.snippets puts a file's lines in the page before it is parsed, indented as the include is. */
import { wayTo } from '../../edits/addresses';
import { anyOf } from '../../formats/patterns';
import { markdownNesting } from '../nesting/markdown';
import { tiedToPage } from '../obstacle';
import { replacing, textOf } from '../passage';
import { type Exclusion, hasNameStarting, type Site } from '../site';
import { obstacleInMarkdown } from './markdown';

export interface MkDocsConfig {
  root: string;
  docsFolder: string;
  /** The first folder of `base_path`. A snippet in a later one could be hidden by a file in this. */
  snippetBase: string;
  isExcluded: Exclusion;
  /** Whether `nl2br` is enabled. */
  showsLineBreaks: boolean;
}

/** Plugins fill these in before the snippets are read, so they would not see one in a snippet. */
const TEMPLATE = /\{[{%!*].*/;
const SNIPPET_MARKER = /-8<-.*/;
const END_OF_EXCERPT = /<!-- more -->/;
const TIED_TO_FILE = new RegExp(anyOf(TEMPLATE, SNIPPET_MARKER, END_OF_EXCERPT));

export function mkdocsSite({ root, docsFolder, snippetBase, isExcluded, showsLineBreaks }: MkDocsConfig): Site {
  const isPublished = (file: string): boolean =>
    file.startsWith(docsFolder) && !hasNameStarting('.', file, docsFolder) && !isExcluded(file);
  return {
    tool: 'MkDocs',
    root,
    nesting: markdownNesting,
    showsLineBreaks: () => showsLineBreaks,
    usualFile(name) {
      const files = [`${snippetBase}${name}.md`, `${snippetBase}snippets/${name}.md`];
      const isFolderOfSnippets = !docsFolder.startsWith(snippetBase);
      const unpublished = files.slice(isFolderOfSnippets ? 0 : 1).find((file) => !isPublished(file));
      return unpublished ?? `${snippetBase}.snippets/${name}.md`;
    },
    canInclude: (file) => file.startsWith(snippetBase) && !isPublished(file),
    obstacleTo: (passage) => obstacleInMarkdown(passage) ?? tiedToPage(textOf(passage), TIED_TO_FILE),
    include: (passage, file) => [replacing(passage, `--8<-- "${wayTo(file, snippetBase)}"`)],
  };
}
