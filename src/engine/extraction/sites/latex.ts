/** `\input` reads a file as if it stood there. Every path counts from the main file's folder, as it did before. */
import { wayTo } from '../../edits/addresses';
import { anyNameIn } from '../../formats/patterns';
import { groupsAfter, latexNesting } from '../nesting/latex';
import { noPlaceForInclude, type Obstacle, tiedToPage } from '../obstacle';
import { leadOf, linesAbove, type Passage, replacing, textOf } from '../passage';
import type { Site } from '../site';

const ENVIRONMENT_OF_PROSE = anyNameIn(`
  document abstract itemize enumerate description quote quotation center flushleft flushright minipage
  theorem lemma proposition corollary definition remark example proof`);
const READS_INCLUDES = new RegExp(`^${ENVIRONMENT_OF_PROSE}$`);
const PLAIN_LEAD = /^\s*(?:\\item\s+)?$/;
/** These end the file, or must be closed in the one that they stand in. */
const TIED_TO_FILE = /\\(?:endinput|documentclass|usepackage|include|if(?!f\b|thenelse)[a-zA-Z]*|else|fi)\b/;

function obstacleTo(passage: Passage): Obstacle | undefined {
  const lead = leadOf(passage);
  if (!PLAIN_LEAD.test(lead)) return noPlaceForInclude(lead);
  const unknown = groupsAfter(linesAbove(passage).reverse()).names.find((name) => !READS_INCLUDES.test(name));
  if (unknown) return noPlaceForInclude(unknown);
  const text = textOf(passage);
  const own = groupsAfter(text.split('\n'));
  if (own.names.length > 0 || own.hasClosedTooMany) return { reason: 'tiedToNeighbour' };
  return tiedToPage(text, TIED_TO_FILE);
}

/** `mainFolder` holds the file with `\documentclass`. Documents in other folders under `root` can share snippets. */
export function latexSite(root: string, mainFolder: string): Site {
  return {
    tool: 'LaTeX',
    root,
    nesting: latexNesting,
    usualFile: (name) => `${mainFolder}snippets/${name}.tex`,
    canInclude: (file) => file.startsWith(root) && file.endsWith('.tex'),
    obstacleTo,
    // The file's last line ends with a space already, and the percent sign keeps this line from adding another.
    include: (passage, file) => [replacing(passage, `\\input{${wayTo(file, mainFolder)}}%`)],
  };
}
