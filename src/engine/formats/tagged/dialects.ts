import { namesIn } from '../patterns';

/** What the elements of a markup language are. Any that is not inline ends a block. */
export interface Dialect {
  isXml: boolean;
  inline: ReadonlySet<string>;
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
  headings: elements('title navtitle bridgehead glossterm-title'),
  lists: elements(`
    ul ol sl dl parml steps steps-unordered substeps choices itemizedlist orderedlist variablelist simplelist
    procedure`),
  tables: elements('row tr sthead strow chhead chrow'),
  notProse: elements(`
    prolog codeblock pre msgblock screen draft-comment required-cleanup related-links equation-block programlisting
    literallayout synopsis cmdsynopsis funcsynopsis bibliography bibliolist equation informalequation remark revhistory
    mediaobject`),
  code: elements('codeblock pre msgblock screen programlisting'),
  inlineNotProse: elements('indexterm math mathml inlineequation equation-inline citation'),
};
