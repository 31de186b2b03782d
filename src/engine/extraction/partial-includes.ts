/** Includes that take a part of a file, or show its source. An edit to the file changes what they give. */
import { anyOf } from '../formats/patterns';
import type { Document } from '../index/document';

const SPHINX_PART = /\.\. include:: .*(?=(?:\r?\n[ \t]+:.*)*?\r?\n[ \t]+:(?:start-|end-|literal|code))/;
const SPHINX_SOURCE = /\.\. literalinclude:: .*/;
const ASCIIDOC_LINES = /include::.*\[.*\blines=/;
const MKDOCS_LINES = /-8<-+ +["'].*:[-\d:]/;
const VITEPRESS_PART = /@include:.*[{#]/;
const PARTIAL_INCLUDE = new RegExp(
  anyOf(SPHINX_PART, SPHINX_SOURCE, ASCIIDOC_LINES, MKDOCS_LINES, VITEPRESS_PART),
  'g',
);
const FILE_NAME = /[\p{L}\p{N}_.-]+\.\w+/gu;

const namesByDocument = new WeakMap<Document, ReadonlySet<string>>();

/** The names, without their folders, of the files that a document includes in such a way. */
export function namesIncludedInPart(document: Document): ReadonlySet<string> {
  let names = namesByDocument.get(document);
  if (!names) {
    const includes = document.text.match(PARTIAL_INCLUDE) ?? [];
    names = new Set(includes.flatMap((include) => include.match(FILE_NAME) ?? []));
    namesByDocument.set(document, names);
  }
  return names;
}
