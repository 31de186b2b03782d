import { wayTo } from '../edits/addresses';
import type { TextEdit } from '../edits/text-edit';
import type { Nesting } from './nesting/nesting';
import type { Obstacle } from './obstacle';
import type { Passage } from './passage';

/** A tree of pages, and the way in which the tool that builds them includes one file in another. */
export interface Site {
  tool: string;
  /** Two sites of one tool and one root can share snippets. Every folder here ends with a slash. */
  root: string;
  nesting: Nesting;
  /** Whether a paragraph moves with the marker before it, because an include must have its line to itself. */
  takesMarkers?: boolean;
  /** Whether a line break within a paragraph may show in the built page. */
  showsLineBreaks?(passage: Passage): boolean;
  /** Where this tool's users keep a snippet of this name. */
  usualFile(name: string, passage: Passage): string;
  /** Whether a file can be included, and is not built as a page of its own. */
  canInclude(file: string): boolean;
  obstacleTo(passage: Passage): Obstacle | undefined;
  /** What a snippet must hold to read as the passage does, if that is not simply its text. */
  snippetOf?(passage: Passage, file: string): string;
  /** The edits that put an include in the passage's place. */
  include(passage: Passage, file: string): TextEdit[];
}

/** Whether a tool's config keeps a file from being built. */
export type Exclusion = (file: string) => boolean;

/** Whether a file's name, or that of a folder on the way to it from `folder`, starts with a sign. */
export function hasNameStarting(sign: string, file: string, folder: string): boolean {
  const names = wayTo(file, folder).split('/');
  return names.some((name) => name !== '..' && name.startsWith(sign));
}

/** The way from a page to a file, which starts with `./` or `../`. */
export function dottedWayTo(file: string, page: string): string {
  const way = wayTo(file, page);
  return way.startsWith('../') ? way : `./${way}`;
}
