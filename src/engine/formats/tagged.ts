/** HTML, and the XML of DITA and DocBook. */
import { decodeHTML } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { addBlock, type Block, type Format } from './format';
import { markupBy, URL_PATTERN } from './lines';

/** Which elements are what. Any other parts paragraphs. */
interface Dialect {
  isXml: boolean;
  inline: Set<string>;
  headings: Set<string>;
  /** With everything in them. */
  notProse: Set<string>;
  /** The same, but within a sentence. */
  inlineNotProse: string[];
}

function words(list: string): Set<string> {
  return new Set(list.split(/\s+/));
}

const HTML: Dialect = {
  isXml: false,
  inline:
    words(`a abbr acronym b bdi bdo big br button cite code data del dfn em font i img input ins kbd label madcap:conditionaltext madcap:keyword
    madcap:variable madcap:xref mark nobr o:p q ruby s samp small span strike strong sub sup time tt u var wbr`),
  headings: words('h1 h2 h3 h4 h5 h6'),
  notProse: words('title script style pre textarea template noscript select nav footer'),
  inlineNotProse: ['math', 'svg', 'rt', 'rp'],
};

const XML: Dialect = {
  isXml: true,
  inline:
    words(`a b i u tt q em strong code span br sub sup ph term keyword xref cite tm image codeph filepath uicontrol menucascade wintitle varname cmdname
    apiname parmname option userinput systemoutput msgph msgnum synph abbreviated-form emphasis literal link ulink olink quote phrase filename command
    function parameter replaceable classname constant envar application productname acronym abbrev trademark citetitle firstterm glossterm subscript
    superscript guilabel guibutton guimenu guimenuitem keycap keycombo type structname structfield symbol token systemitem computeroutput email uri
    anchor citerefentry refentrytitle manvolnum inlinemediaobject imageobject imagedata footnoteref tag property methodname prompt optional
    xmlelement xmlatt xmlnsname xmlpi markupname textentity parameterentity numcharref line-through overline text shortcut keycode mousebutton
    guisubmenu guiicon menuchoice package errorname errorcode returnvalue interfacename exceptionname foreignphrase wordasword orgname database`),
  headings: words('title navtitle bridgehead glossterm-title'),
  notProse:
    words(`prolog codeblock pre msgblock screen draft-comment required-cleanup related-links equation-block programlisting literallayout synopsis
    cmdsynopsis funcsynopsis bibliography bibliolist equation informalequation remark revhistory mediaobject`),
  inlineNotProse: ['indexterm', 'math', 'mathml', 'inlineequation', 'equation-inline', 'citation'],
};

const ignore = (): void => undefined;

function blocksOf(text: string, { isXml, inline, headings, notProse, inlineNotProse }: Dialect): Block[] {
  const blocks: Block[] = [];
  let [from, hasText, isHeading] = [0, false, false];
  let tag = { name: '', start: 0 };
  /** The element that is being passed over, and how many of its kind are open. */
  let passed = { name: '', depth: 0 };

  const onTag = (end: number, change: -1 | 0 | 1): void => {
    const { name, start } = tag;
    if (passed.depth > 0) {
      if (name === passed.name && (passed.depth += change) === 0 && notProse.has(name)) from = end;
      return;
    }
    if (change > 0 && (notProse.has(name) || inlineNotProse.includes(name))) passed = { name, depth: 1 };
    if (inline.has(name) || inlineNotProse.includes(name)) return;
    // Pages that have no paragraph elements part their paragraphs with an empty line instead.
    if (hasText)
      for (const [first, last] of isXml ? [[from, start]] : splitAtEmptyLines(text, from, start))
        addBlock(blocks, text, first, last, isHeading);
    [from, hasText, isHeading] = [end, false, change > 0 && headings.has(name)];
  };
  const onText = (start: number, end: number): void => {
    hasText ||= passed.depth === 0 && text.slice(start, end).trim() !== '';
  };
  const onOther = (_start: number, end: number): void => {
    if (!hasText && passed.depth === 0) from = Math.min(end + 1, text.length);
  };
  const nameAt = (start: number, end: number): void => {
    tag = { name: text.slice(start, end).toLowerCase(), start: text.lastIndexOf('<', start) };
  };
  const callbacks: TokenizerCallbacks = {
    onopentagname: nameAt,
    onopentagend: (at) => {
      onTag(at + 1, 1);
    },
    onselfclosingtag: (at) => {
      onTag(at + 1, 0);
    },
    onclosetag: (start, end) => {
      nameAt(start, end);
      onTag(text.indexOf('>', end) + 1 || text.length, -1);
    },
    ontext: onText,
    oncdata: onText,
    oncomment: onOther,
    ondeclaration: onOther,
    onprocessinginstruction: (start, end) => {
      onOther(start, text.indexOf('>', end));
    },
    onend: () => {
      tag = { name: '', start: text.length };
      onTag(text.length, 0);
    },
    ontextentity: ignore,
    onattribname: ignore,
    onattribdata: ignore,
    onattribentity: ignore,
    onattribend: ignore,
  };
  const tokenizer = new Tokenizer({ xmlMode: isXml, decodeEntities: false }, callbacks);
  tokenizer.write(text);
  tokenizer.end();
  return blocks;
}

function splitAtEmptyLines(text: string, start: number, end: number): [number, number][] {
  const pieces: [number, number][] = [];
  let from = start;
  for (const { 0: gap, index } of text.slice(start, end).matchAll(/(?:<br\s*\/?>\s*){2,}/gi)) {
    pieces.push([from, start + index]);
    from = start + index + gap.length;
  }
  return [...pieces, [from, end]];
}

function formatOf(dialect: Dialect): Pick<Format, 'blocks' | 'markup' | 'comments' | 'escape'> {
  const attributes = `(?:[^<>"']|"[^"]{0,5000}"|'[^']{0,5000}'){0,5000}`;
  const inline = new RegExp(
    [
      '<!--[^]*?(?:-->|$)|<!\\[CDATA\\[|\\]\\]>',
      `<(${dialect.inlineNotProse.join('|')})\\b(?:[^<>]{0,5000}/>|[^]*?(?:</\\1>|$))`,
      `(?<space><(?:br|img)\\b${attributes}>|${URL_PATTERN})`,
      `<[/?]?[a-z]${attributes}>`,
      '(?<entity>&#?\\w{1,32};)',
    ].join('|'),
    'gi',
  );
  const shownFor = ({ groups }: RegExpExecArray): string =>
    groups?.entity ? decodeHTML(groups.entity).replace(/^&.+;$/, ' ') : groups?.space ? ' ' : '';
  return {
    blocks: (text) => blocksOf(text, dialect),
    markup: (source) => markupBy(inline, source, shownFor),
    comments: /(?<comment><!--[^]*?(?:-->|$))/g,
    escape: (prose) => prose.replaceAll('&', '&amp;'),
  };
}

export const html: Format = {
  name: 'html',
  extensions: ['.html', '.htm', '.xhtml'],
  languageIds: ['html'],
  ...formatOf(HTML),
};

const anyXml = formatOf(XML);

export const xml: Format = {
  name: 'xml',
  extensions: ['.xml', '.dita', '.dbk', '.docbook'],
  languageIds: ['xml'],
  ...anyXml,
  // Most XML is data, which has none of these.
  blocks: (text, isPart) =>
    isPart === true ||
    /<(?:p|para|simpara|shortdesc|cmd|(?:con|task|ref|trouble)body|gloss[dD]ef|topic)[\s>]/.test(text)
      ? anyXml.blocks(text)
      : [],
};
