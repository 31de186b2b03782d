/** Reads the paragraphs in the XML of a Word file. */
import * as l10n from '@vscode/l10n';
import { type Handler, Parser } from 'htmlparser2';
import { InputError } from '../../platform/errors';
import type { ExtractedParagraph } from './content';

const MOST_DEPTH = 1000;

/** Deleted and moved-away text, ruby, and the second form of a text box. */
const SKIPPED_ELEMENTS = new Set(['w:del', 'w:moveFrom', 'w:rt', 'mc:Fallback']);
/** A tab, two kinds of line break, and a formula. */
const SHOWN_AS_SPACE = new Set(['w:tab', 'w:br', 'w:cr', 'm:oMath']);

const STYLE_DEFINITION = /w:styleId="([^"]*)"[^>]{0,200}>\s*<w:name w:val="([^"]*)"/g;
const NOT_PROSE_STYLE = /^(?:toc ?\d|bibliography|source ?code|code|preformatted|html preformatted|table of figures)/i;
const HEADING_STYLE = /^(?:title|heading ?(?<level>[1-9])?)/i;

/** By id. A Word in another language gives its styles other ids, and keeps their English names. */
export function styleNamesIn(xml: string): Map<string, string> {
  const names = new Map<string, string>();
  for (const [, id, name] of xml.matchAll(STYLE_DEFINITION)) names.set(id, name);
  return names;
}

function headingLevelOf(style: string): number | undefined {
  const match = HEADING_STYLE.exec(style);
  return match ? Number(match.groups?.level ?? 1) : undefined;
}

class ParagraphCollector implements Partial<Handler> {
  readonly paragraphs: ExtractedParagraph[] = [];
  readonly #styleNames: Map<string, string>;
  /** More than one where a text box puts paragraphs inside a paragraph. */
  readonly #open: { text: string; style: string }[] = [];
  #depth = 0;
  #skippedDepth = 0;
  #isInText = false;

  constructor(styleNames: Map<string, string>) {
    this.#styleNames = styleNames;
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    this.#depth++;
    if (this.#depth > MOST_DEPTH) throw new InputError(l10n.t('nested past the limit of {0} levels', MOST_DEPTH));
    this.#isInText = name === 'w:t';
    if (SKIPPED_ELEMENTS.has(name)) this.#skippedDepth++;
    else if (name === 'w:p') this.#open.push({ text: '', style: '' });
    else if (name === 'w:pStyle') this.#setStyle(attributes['w:val']);
    else if (name === 'w:noBreakHyphen') this.#append('-');
    else if (SHOWN_AS_SPACE.has(name)) this.#append(' ');
  }

  onclosetag(name: string): void {
    this.#depth--;
    this.#isInText = false;
    if (SKIPPED_ELEMENTS.has(name)) this.#skippedDepth--;
    else if (name === 'w:p') this.#endParagraph();
  }

  ontext(text: string): void {
    if (this.#isInText) this.#append(text);
  }

  /** The first style counts. A second is the one from before a tracked change. */
  #setStyle(id: string): void {
    const paragraph = this.#open.at(-1);
    if (paragraph) paragraph.style ||= this.#styleNames.get(id) ?? id;
  }

  #append(text: string): void {
    const paragraph = this.#open.at(-1);
    if (paragraph && this.#skippedDepth === 0) paragraph.text += text;
  }

  #endParagraph(): void {
    const paragraph = this.#open.pop();
    if (!paragraph || NOT_PROSE_STYLE.test(paragraph.style)) return;
    this.paragraphs.push({ text: paragraph.text, headingLevel: headingLevelOf(paragraph.style) });
  }
}

export function paragraphsIn(xml: string, styleNames: Map<string, string>): ExtractedParagraph[] {
  const collector = new ParagraphCollector(styleNames);
  new Parser(collector, { xmlMode: true }).end(xml);
  return collector.paragraphs;
}
