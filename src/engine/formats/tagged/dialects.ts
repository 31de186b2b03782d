import { namesIn } from '../patterns';

/** What the elements of a markup language are. One that is in none of the sets is inline if it is in a sentence. */
export interface Dialect {
  isXml: boolean;
  inline: ReadonlySet<string>;
  /** These end a block wherever they stand, as headings, lists, tables and `notProse` do. */
  blocks: ReadonlySet<string>;
  /** Those of `blocks` in which a sentence starts at once. */
  paragraphs: ReadonlySet<string>;
  /** Each is read apart from the sentence that holds it. */
  notes: ReadonlySet<string>;
  headings: ReadonlySet<string>;
  /** These two name elements that must have an end tag, unlike HTML's items and cells. */
  lists: ReadonlySet<string>;
  tables: ReadonlySet<string>;
  /** Left out, with everything in them. */
  notProse: ReadonlySet<string>;
  /** Those of `notProse` that are code blocks. */
  code: ReadonlySet<string>;
  /** Left out too, but the sentence around them goes on. */
  inlineNotProse: ReadonlySet<string>;
}

function elements(list: string): Set<string> {
  return new Set(namesIn(list));
}

export const HTML: Dialect = {
  isXml: false,
  inline: elements(`
    a abbr acronym b bdi bdo big br button cite code data del dfn em font i img input ins kbd label
    madcap:conditionaltext madcap:keyword madcap:variable madcap:xref mark nobr o:p q ruby s samp small span strike
    strong sub sup time tt u var wbr`),
  blocks: elements(`
    address article aside blockquote body caption center dd details dialog div dt fieldset figcaption figure form frame
    head header hgroup hr html iframe legend li main option p section summary tbody td tfoot th thead tr`),
  paragraphs: elements('p'),
  notes: new Set(),
  headings: elements('h1 h2 h3 h4 h5 h6'),
  lists: elements('ul ol dl menu'),
  tables: elements('table'),
  notProse: elements('title script style pre textarea template noscript select nav footer'),
  code: elements('pre'),
  inlineNotProse: elements('math svg rt rp'),
};

/** DITA and DocBook. */
export const XML: Dialect = {
  isXml: true,
  inline: elements(`
    a b i u tt q em strong code span br sub sup ph term keyword xref cite tm image codeph filepath uicontrol menucascade
    wintitle varname cmdname apiname parmname option userinput systemoutput msgph msgnum synph abbreviated-form emphasis
    literal link ulink olink quote phrase filename command function parameter replaceable classname constant envar
    application productname acronym abbrev trademark citetitle firstterm glossterm subscript superscript guilabel
    guibutton guimenu guimenuitem keycap keycombo type structname structfield symbol token systemitem computeroutput
    email uri anchor citerefentry refentrytitle manvolnum inlinemediaobject imageobject imagedata footnoteref tag
    property methodname prompt optional xmlelement xmlatt xmlnsname xmlpi markupname textentity parameterentity
    numcharref line-through overline text shortcut keycode mousebutton guisubmenu guiicon menuchoice package errorname
    errorcode returnvalue interfacename exceptionname foreignphrase wordasword orgname database`),
  blocks: elements(`
    p para simpara formalpara shortdesc cmd info li sli dt dd dlentry pt pd listitem varlistentry member step entry
    stentry td th caption note tip warning caution important lq blockquote attribution lines div section fig figure
    informalfigure example informalexample sidebar table informaltable simpletable calloutlist callout seg segtitle`),
  paragraphs: elements('p para simpara shortdesc cmd title'),
  notes: elements('fn footnote'),
  headings: elements('title navtitle bridgehead glossterm-title'),
  lists: elements(`
    ul ol sl dl parml steps steps-unordered substeps choices itemizedlist orderedlist variablelist simplelist
    procedure`),
  tables: elements('row tr sthead strow chhead chrow'),
  notProse: elements(`
    prolog codeblock pre msgblock screen draft-comment required-cleanup related-links equation-block programlisting
    literallayout synopsis cmdsynopsis funcsynopsis bibliography bibliolist equation informalequation remark revhistory
    textobject classsynopsis methodsynopsis constructorsynopsis destructorsynopsis fieldsynopsis`),
  code: elements('codeblock pre msgblock screen programlisting'),
  inlineNotProse: elements('indexterm math mathml inlineequation equation-inline citation'),
};
