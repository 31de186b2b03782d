/** Hugo puts the output of a shortcode that is called with `%` in the page before the Markdown is parsed. */
import { wayTo } from '../../edits/addresses';
import { anyOf } from '../../formats/patterns';
import { markdownNesting } from '../nesting/markdown';
import { noPlaceForInclude, type Obstacle, tiedToPage } from '../obstacle';
import { leadOf, partsIn, type Passage, replacing, textOf } from '../passage';
import type { Site } from '../site';
import { obstacleInMarkdown } from './markdown';

const SHORTCODE_OR_SUMMARY_END = /\{\{.*|<!--more-->/;
const RELATIVE_LINK = /\]\((?![a-z][\w+.-]*:|\/)[^)]*\)/;
const REFERENCE_LINK = /\]\[[^\]]*\]/;
/** Hooks may resolve the links of an included page from that page. */
const TIED_TO_OWN_PAGE = new RegExp(anyOf(SHORTCODE_OR_SUMMARY_END, RELATIVE_LINK, REFERENCE_LINK));
const SHORTCODE_CALL = /\{\{[<%]\s*(?<slash>\/\s*)?(?<name>[\w/-]+)/g;
const NEVER_BUILT = '---\nbuild:\n  list: never\n  render: never\n---\n\n';

/** The start of a shortcode that holds the passage, and may do anything with it. */
function shortcodeAround({ document, start, end }: Passage): string | undefined {
  const opened = new Set<string | undefined>();
  for (const { groups } of document.text.slice(0, start).matchAll(SHORTCODE_CALL)) {
    if (groups?.slash) opened.delete(groups.name);
    else opened.add(groups?.name);
  }
  const later = [...document.text.slice(end).matchAll(SHORTCODE_CALL)];
  return later.find(({ groups }) => groups?.slash && opened.has(groups.name))?.groups?.name;
}

function obstacleTo(passage: Passage, tied: RegExp): Obstacle | undefined {
  const holder = shortcodeAround(passage);
  if (holder) return noPlaceForInclude(`{{< ${holder} >}}`);
  return obstacleInMarkdown(passage) ?? tiedToPage(textOf(passage), tied);
}

/** Hugo puts lines of its own around an included page. They end a list item, or run into the last item or row. */
function obstacleToMarkers(passage: Passage): Obstacle | undefined {
  const kinds = partsIn(passage).map(({ kind }) => kind);
  if (kinds.includes('tableCell')) return { reason: 'inTable' };
  return kinds.includes('listItem') || leadOf(passage) !== '' ? { reason: 'inList' } : undefined;
}

/** For a site that has no include of its own, the snippet is itself a shortcode. */
export function hugoSite(root: string, shortcodeFolder: string): Site {
  return {
    tool: 'Hugo',
    root,
    nesting: markdownNesting,
    usualFile: (name) => `${shortcodeFolder}snippets/${name}.md`,
    // In a folder of its own, it cannot take the place of a shortcode of the theme. A dot would name a language.
    canInclude: (file) => /^[\w-]+(?:\/[\p{L}\d_-]+)+\.md$/u.test(wayTo(file, shortcodeFolder)),
    obstacleTo: (passage) => obstacleTo(passage, SHORTCODE_OR_SUMMARY_END),
    include: (passage, file) => [replacing(passage, `{{% ${wayTo(file, shortcodeFolder).replace(/\.md$/, '')} %}}`)],
  };
}

/** For a site whose `include` shortcode takes the path of a page, and which keeps such pages in `snippetFolder`. */
export function hugoSiteWithInclude(contentFolder: string, snippetFolder: string): Site {
  return {
    tool: 'Hugo',
    root: contentFolder,
    nesting: markdownNesting,
    usualFile: (name) => `${snippetFolder}${name}.md`,
    canInclude: (file) => /^(?!_?index\.)[^./]+\.md$/.test(wayTo(file, snippetFolder)),
    obstacleTo: (passage) => obstacleTo(passage, TIED_TO_OWN_PAGE) ?? obstacleToMarkers(passage),
    snippetOf: (passage) => NEVER_BUILT + textOf(passage),
    include: (passage, file) => [replacing(passage, `{{% include "/${wayTo(file, contentFolder)}" %}}`)],
  };
}
