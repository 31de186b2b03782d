/** What the directives of docutils, Sphinx and its common extensions hold. */
import { namesIn } from '../patterns';

export type DirectiveKind =
  | 'code'
  | 'withoutProse'
  /** Its prose starts on the line of its name. */
  | 'admonition'
  /** The same, after a version. */
  | 'versionNote'
  | 'listTable'
  | 'csvTable'
  /** Its content is prose. */
  | 'container';

function ofKind(kind: DirectiveKind, names: string): [string, DirectiveKind][] {
  return namesIn(names).map((name) => [name, kind]);
}

const KINDS = new Map([
  ...ofKind(
    'code',
    'code code-block sourcecode parsed-literal doctest testcode ipython code-tab code-cell jupyter-execute prompt',
  ),
  ...ofKind(
    'withoutProse',
    `literalinclude math raw toctree image include highlight graphviz graph digraph uml plantuml mermaid tikz blockdiag
    productionlist testsetup testcleanup testoutput index autosummary meta bibliography kernel-doc kernel-include
    kernel-render plot contents role audit-event`,
  ),
  ...ofKind('admonition', 'note warning tip hint important caution danger error attention seealso todo impl-detail'),
  ...ofKind('listTable', 'list-table flat-table'),
  ...ofKind('csvTable', 'csv-table'),
]);
const VERSION_NOTE = /^(?:version|deprecated)/;

export function kindOfDirective(name: string): DirectiveKind {
  const lowerCaseName = name.toLowerCase();
  return KINDS.get(lowerCaseName) ?? (VERSION_NOTE.test(lowerCaseName) ? 'versionNote' : 'container');
}
