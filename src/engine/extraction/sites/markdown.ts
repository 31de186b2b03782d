/** What the tools that build Markdown have in common. */
import { anyOf } from '../../formats/patterns';
import { noPlaceForInclude, type Obstacle } from '../obstacle';
import { isBlank, leadOf, linesBelow, type Passage, textOf } from '../passage';

const YAML_FRONT_MATTER = /---[^]*?\n---/;
const TOML_FRONT_MATTER = /\+\+\+[^]*?\n\+\+\+/;
const FRONT_MATTER = new RegExp(String.raw`^\ufeff?(?:${anyOf(YAML_FRONT_MATTER, TOML_FRONT_MATTER)}[ \t]*\r?\n)?`);
const CONTAINER_END = /^\s*(?::{3,}|\/{3,})\s*$/;

/** With any byte order mark and its last line end. It is empty if a page has neither. */
export function frontMatterOf(text: string): string {
  return FRONT_MATTER.exec(text)?.[0] ?? '';
}

/** A snippet ends with a line end, which adds an empty line to the page. That must not part what was joined. */
export function obstacleInMarkdown(passage: Passage, plainLead = /^ *$/): Obstacle | undefined {
  const lead = leadOf(passage);
  if (!plainLead.test(lead)) return noPlaceForInclude(lead);
  const below = linesBelow(passage).at(0) ?? '';
  if (!isBlank(below) && !CONTAINER_END.test(below)) return { reason: 'tiedToNeighbour' };
  const isFrontMatter = passage.start < frontMatterOf(passage.document.text).length;
  // At the top of a snippet, a rule would be taken for the start of front matter.
  return isFrontMatter || textOf(passage).startsWith('---') ? { reason: 'tiedToPage', quote: '---' } : undefined;
}
