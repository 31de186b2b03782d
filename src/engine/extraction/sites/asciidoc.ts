/** AsciiDoc puts an included file's lines in the page before it parses any, so they read as they did. */
import { wayTo } from '../../edits/addresses';
import { anyOf } from '../../formats/patterns';
import { folderOf } from '../../text/paths';
import { asciidocNesting } from '../nesting/asciidoc';
import { type Obstacle, tiedToPage } from '../obstacle';
import { type Passage, replacing, textOf } from '../passage';
import { hasNameStarting, type Site } from '../site';

/** Its path counts from the file that it stands in. */
const INCLUDE = /^include::.*/;
const CONDITIONAL = /^(?:ifn?def|ifeval|endif)::.*/;
/** Other pages may include the lines between two of these. */
const TAG = /\b(?:tag|end)::\S+\[\]/;
const ATTRIBUTE_ENTRY = /^:!?[\w-]+!?:(?= |$)/;
const TIED_TO_FILE = new RegExp(anyOf(INCLUDE, CONDITIONAL, TAG, ATTRIBUTE_ENTRY), 'm');

const MODULE_AND_PATH = /^modules\/(?<module>[^/]+)\/(?<family>[^/]+)\/(?<path>.+)/;

function obstacleTo(passage: Passage): Obstacle | undefined {
  return tiedToPage(textOf(passage), TIED_TO_FILE);
}

const ASCIIDOC = {
  nesting: asciidocNesting,
  takesMarkers: true,
  showsLineBreaks: ({ document }: Passage) => document.text.includes('hardbreaks'),
  obstacleTo,
};

/** Asciidoctor's build plugins pass over the files and folders whose names start with an underscore. */
export function asciidoctorSite(root: string): Site {
  return {
    ...ASCIIDOC,
    tool: 'Asciidoctor',
    root,
    usualFile: (name, { page }) => `${folderOf(page)}_includes/${name}.adoc`,
    canInclude: (file) => file.startsWith(root) && file.endsWith('.adoc') && hasNameStarting('_', file, root),
    include: (passage, file) => [replacing(passage, `include::${wayTo(file, passage.page)}[]`)],
  };
}

/** `root` is the folder of a component, which holds `modules`. */
export function antoraSite(root: string): Site {
  const resourceOf = (file: string): Partial<Record<string, string>> =>
    MODULE_AND_PATH.exec(wayTo(file, root))?.groups ?? {};
  return {
    ...ASCIIDOC,
    tool: 'Antora',
    root,
    usualFile: (name, { page }) => `${root}modules/${resourceOf(page).module ?? 'ROOT'}/partials/${name}.adoc`,
    canInclude: (file) => resourceOf(file).family === 'partials' && /\/[^./][^/]*\.adoc$/.test(file),
    include(passage, file) {
      const { module = '', path = '' } = resourceOf(file);
      const prefix = module === resourceOf(passage.page).module ? '' : `${module}:`;
      return [replacing(passage, `include::${prefix}partial$${path}[]`)];
    },
  };
}
