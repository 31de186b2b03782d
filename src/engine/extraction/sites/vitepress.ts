/** VitePress puts a file's text in the page before it is parsed. Links in it count from the page. */
import { LIST_MARKER, markdownNesting } from '../nesting/markdown';
import { tiedToPage } from '../obstacle';
import { replacing, textOf } from '../passage';
import { dottedWayTo, type Exclusion, hasNameStarting, type Site } from '../site';
import { obstacleInMarkdown } from './markdown';

/** The later lines of a snippet get no indentation, which those of a paragraph can do without. */
const PLAIN_LEAD = new RegExp(`^ *(?:${LIST_MARKER.source})*$`);
const INCLUDE_OR_REGION = /<!--\s*(?:@include|#(?:end)?region).*/;

/** `root` holds `.vitepress`. */
export function vitepressSite(root: string, isExcluded: Exclusion): Site {
  return {
    tool: 'VitePress',
    root,
    nesting: markdownNesting,
    usualFile(name) {
      const visible = `${root}parts/${name}.md`;
      return isExcluded(visible) ? visible : `${root}.vitepress/parts/${name}.md`;
    },
    canInclude: (file) => file.startsWith(root) && (hasNameStarting('.', file, root) || isExcluded(file)),
    obstacleTo: (passage) => obstacleInMarkdown(passage, PLAIN_LEAD) ?? tiedToPage(textOf(passage), INCLUDE_OR_REGION),
    include: (passage, file) => [replacing(passage, `<!--@include: ${dottedWayTo(file, passage.page)}-->`)],
  };
}
