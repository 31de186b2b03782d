/** Turns the events of htmlparser2's tokenizer into whole tags, with their offsets. */
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { Span } from '../../text/span';

export interface Tag extends Span {
  /** In lower case. In XML, it is without the prefix of its namespace. */
  name: string;
  type: 'start' | 'end' | 'empty';
}

export interface TokenListener {
  onTag(tag: Tag): void;
  onText(start: number, end: number): void;
  /** For a comment, a declaration or a processing instruction. */
  onAside(end: number): void;
}

/** The tokenizer would end a document type at the first `>` among the declarations in its brackets. */
const DOCUMENT_TYPE_WITH_DECLARATIONS = /<!DOCTYPE[^<>[]{0,500}\[(?:[^]*?\]\s*>|[^]*)/;

const ignore = (): void => undefined;

/** It has the same length, so that all offsets stay. */
function emptyDeclarationFor(declaration: string): string {
  return `${'<!DOCTYPE'.padEnd(declaration.length - 1)}>`;
}

export function readTokens(text: string, isXml: boolean, listener: TokenListener): void {
  let name = '';
  let tagStart = 0;
  const readName = (start: number, end: number): void => {
    const fullName = text.slice(start, end).toLowerCase();
    name = isXml ? fullName.slice(fullName.indexOf(':') + 1) : fullName;
    tagStart = text.lastIndexOf('<', start);
  };
  const endTag = (type: Tag['type'], end: number): void => {
    listener.onTag({ name, type, start: tagStart, end });
  };
  const endAside = (closingBracket: number): void => {
    listener.onAside(Math.min(closingBracket + 1, text.length));
  };

  const callbacks: TokenizerCallbacks = {
    onopentagname: readName,
    onopentagend: (closingBracket) => {
      endTag('start', closingBracket + 1);
    },
    onselfclosingtag: (closingBracket) => {
      endTag('empty', closingBracket + 1);
    },
    onclosetag: (nameStart, nameEnd) => {
      readName(nameStart, nameEnd);
      const closingBracket = text.indexOf('>', nameEnd);
      endTag('end', closingBracket < 0 ? text.length : closingBracket + 1);
    },
    ontext: listener.onText.bind(listener),
    oncdata: listener.onText.bind(listener),
    oncomment: (_start, end) => {
      endAside(end);
    },
    ondeclaration: (_start, end) => {
      endAside(end);
    },
    onprocessinginstruction: (_start, end) => {
      endAside(text.indexOf('>', end));
    },
    onend: ignore,
    ontextentity: ignore,
    onattribname: ignore,
    onattribdata: ignore,
    onattribentity: ignore,
    onattribend: ignore,
  };
  const tokenizer = new Tokenizer({ xmlMode: isXml, decodeEntities: false }, callbacks);
  tokenizer.write(isXml ? text.replace(DOCUMENT_TYPE_WITH_DECLARATIONS, emptyDeclarationFor) : text);
  tokenizer.end();
}
