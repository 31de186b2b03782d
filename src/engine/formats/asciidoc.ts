import { decodeHTMLStrict } from 'entities/decode';
import type { Format } from './format';
import { LineReader, markupBy, type SourceLine, URL_PATTERN } from './lines';

/** Opens and closes a listing, a literal block, a passthrough or a comment. */
const LITERAL_FENCE = /^(?:([-./+])\1{3,}$|```)/;
/** Lines that part paragraphs and hold no prose: other fences, attributes, block macros and comments. */
const SCAFFOLD = /^(?:([=_*'<])\1{2,}|--|\+|\[.*\]|:!?[\w-]+!?:(?: .*)?|[a-z][\w-]*::\S*\[.*\]|\/\/.*)$/;
const LITERAL_STYLE =
  /^\[(?:source|listing|literal|verse|stem|latexmath|asciimath|pass|comment|synopsis|plantuml|mermaid|ditaa|,)/;
const TITLE = /^(?:[=#]{1,6} +|\.(?=[^\s.]))/;
const UNDERLINE = /^([=~^+-])\1+$/;
const ITEM = /^(?:[-*.•]+|\d{1,3}\.|[a-z]\.|<[\d.]+>) +(?:\[[ x*]\] +)?|^[^\s].{0,200}?(?::::?|;;)(?: +|$)/;
const ADMONITION = /^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): +/;
const CELL_BREAK = /(?:(?<=^|\s)[\d.+*<>^]*[adehlmsv]?)?(?<!\\)\|/g;

class Reader extends LineReader {
  #isInTable = false;
  /** Whether an indented line is the text of a list item, and not a literal paragraph. */
  #isInItem = false;
  #isLiteralNext = false;

  protected take(line: SourceLine): void {
    if (!line.text) this.close();
    else if (line.indent > 0 || !this.#readStructure(line)) this.#readProse(line);
  }

  #skipUntil(ends: (text: string) => boolean): void {
    this.close();
    do this.at++;
    while (this.at < this.lines.length && !ends(this.lines[this.at].text));
  }

  /** Returns whether the line was one of structure. */
  #readStructure({ text, start, end }: SourceLine): boolean {
    const underline = this.lines.at(this.at + 1)?.text ?? '';
    const title = this.isOpen || this.#isInTable ? null : TITLE.exec(text);
    if (LITERAL_FENCE.test(text)) this.#skipUntil((later) => later === (text.startsWith('`') ? '```' : text));
    else if (text.startsWith('|===')) this.#isInTable = !this.#isInTable;
    else if (SCAFFOLD.test(text)) {
      this.close();
      this.#isLiteralNext ||= LITERAL_STYLE.test(text);
      if (text === '--' && this.#isLiteralNext) this.#skipUntil((later) => later === '--');
      else return true;
    } else if (title) this.add(start + title[0].length, end, true);
    else if (
      !this.isOpen &&
      UNDERLINE.test(underline) &&
      Math.abs(underline.length - text.length) <= 1 &&
      !text.endsWith(':')
    ) {
      this.add(start, end, true);
      this.at++;
    } else return false;
    this.close();
    this.#isLiteralNext = this.#isInItem = false;
    return true;
  }

  #readProse({ text, start, end, indent }: SourceLine): void {
    if (this.#isInTable) {
      let from = start;
      for (const { 0: bar, index } of text.matchAll(CELL_BREAK)) {
        if (start + index > from) this.append(from, start + index);
        this.close();
        from = start + index + bar.length;
      }
      this.append(from, end);
      return;
    }
    const item = this.isOpen && !this.#isInItem ? null : ITEM.exec(text);
    if (!this.isOpen && (this.#isLiteralNext || (indent > 0 && !item && !this.#isAfterTerm()))) {
      this.#skipUntil((later) => !later);
      this.#isLiteralNext = false;
      return;
    }
    if (item) this.close();
    if (!this.isOpen) this.#isInItem = item !== null || this.#isAfterTerm();
    const marker = this.isOpen ? '' : ((item ?? ADMONITION.exec(text))?.[0] ?? '');
    if (marker.length < text.length) this.append(start + marker.length, end);
  }

  /** Whether the line is the description of a term on a line before it. */
  #isAfterTerm(): boolean {
    const before = this.lines.slice(Math.max(this.at - 2, 0), this.at).findLast(({ text }) => text);
    return /(?:::|;;)$/.test(before?.text ?? '');
  }
}

const INLINE = new RegExp(
  [
    '(?:stem|latexmath|asciimath|image|icon|indexterm|cite|anchor):[^\\s[]{0,500}\\[[^\\]]{0,2000}\\]',
    // What stands before the text of a link or a macro
    '(?:https?://|(?:link|xref|mailto|footnote|kbd|btn|menu|pass):)[^\\s[]{0,2000}\\[',
    '<<[^,<>]{1,200}(?:,|>>)|>>',
    '\\[\\[[^\\]]{0,200}\\]\\]|\\[[.#][\\w.-]{1,80}\\]|\\(\\(\\([^()]{0,200}\\)\\)\\)',
    '\\blinkgit:',
    '\\{[\\w-]{1,80}\\}',
    '(?<entity>&#?\\w{1,32};)',
    URL_PATTERN,
  ].join('|'),
  'g',
);

export const asciidoc: Format = {
  name: 'asciidoc',
  extensions: ['.adoc', '.asciidoc'],
  languageIds: ['asciidoc'],
  blocks: (text) => new Reader(text).read(),
  markup: (source) =>
    markupBy(INLINE, source, ({ groups }) => (groups?.entity ? decodeHTMLStrict(groups.entity) : ' ')),
  comments: /^([-.])\1{3,}\r?$[^]*?^\1{4,}\r?$|^(?<comment>\/\/.*)/gm,
  tidy: (prose) => prose.replace(/`\+?|\+`|\*{1,2}(?=\S)|(?<=\S)\*{1,2}|\b_|_\b|\](?<!\[[^[\]]{0,500}\])/g, ''),
};
