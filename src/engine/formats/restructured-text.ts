import type { Format } from './format';
import { LineReader, markupBy, type SourceLine, URL_PATTERN } from './lines';

const ADORNMENT = /^([!-/:-@[-`{-~])\1{2,}$/;
const GRID_BORDER = /^\+[-=][-=+]*\+$/;
const SIMPLE_BORDER = /^=+(?: +=+)+$/;
const DIRECTIVE = /^\.\. +([\w:+.-]+?) ?::(?: +|$)/;
const FOOTNOTE = /^\.\. +\[(?:\d+|[#*][\w-]*)\] */;
/** A bullet, a number, a field's name, or the bar of a line block. */
const MARKER = /^(?:[-*+•|]|\(?(?:\d{1,3}|#|[a-zA-Z])\)|(?:\d{1,3}|#|[a-z])\.|:[^:`\s][^:`]{0,80}:)(?: +|$)/;
const OPTION = /^:[\w -]+:(?: |$)/;
/** Directives whose content is no prose. */
const LITERAL =
  /^(?:code|code-block|sourcecode|parsed-literal|literalinclude|math|raw|toctree|image|include|highlight|graphviz|digraph|uml|mermaid|productionlist|doctest|test\w+|csv-table|index|autosummary|meta|bibliography|kernel-\w+|ipython|plot|contents|role|audit-event)$/;
/** Directives whose prose starts on their own line. */
const ADMONITION = /^(?:note|warning|tip|hint|important|caution|danger|error|attention|seealso|todo|impl-detail)$/;

class Reader extends LineReader {
  /** The column of the open paragraph's text. */
  #column = 0;

  protected take(line: SourceLine): void {
    if (!line.text || line.indent !== this.#column) this.close();
    if (line.text) this.#readLine(line);
  }

  #readLine(line: SourceLine): void {
    let { text, start, indent } = line;
    const next = this.lines.at(this.at + 1);
    if (!this.isOpen) {
      if (GRID_BORDER.test(text) || SIMPLE_BORDER.test(text)) {
        this.#readTable(line);
        return;
      }
      if (ADORNMENT.test(text)) return;
      if (next && next.indent <= indent && ADORNMENT.test(next.text)) {
        this.add(start, line.end, true);
        this.at++;
        return;
      }
      for (let marker; (marker = MARKER.exec(text) ?? FOOTNOTE.exec(text));)
        [text, start, indent] = [text.slice(marker[0].length), start + marker[0].length, indent + marker[0].length];
      if (text.startsWith('>>>')) {
        this.#skipWhile((later) => later.text !== '');
        return;
      }
      if (/^(?:\.\.|__)(?: |$)/.test(text)) {
        const directive = DIRECTIVE.exec(text);
        if (!directive || LITERAL.test(directive[1])) this.#skipIndented(indent);
        else if (!ADMONITION.test(directive[1]))
          this.#skipWhile(
            (later) =>
              later.text !== '' &&
              later.indent > indent &&
              (!/^(?:version|deprecated)/.test(directive[1]) || OPTION.test(later.text)),
          );
        if (!directive || !ADMONITION.test(directive[1])) return;
        [text, start] = [text.slice(directive[0].length), start + directive[0].length];
      }
      // The later lines of a field, a footnote or an admonition may be indented by any amount.
      this.#column =
        /^[:.]/.test(line.text) && start > line.start && next && next.indent > line.indent ? next.indent : indent;
    }
    if (text && text !== '::') this.append(start, line.end);
    if (text.endsWith('::') && !next?.text) this.#skipIndented(this.#column);
  }

  #skipWhile(holds: (line: SourceLine) => boolean): void {
    this.close();
    while (this.at + 1 < this.lines.length && holds(this.lines[this.at + 1])) this.at++;
  }

  #skipIndented(column: number): void {
    this.#skipWhile(({ text, indent }) => !text || indent > column);
  }

  /** A cell that runs over several lines is no one stretch of the source, so each of its lines is a block. */
  #readTable(top: SourceLine): void {
    const isGrid = top.text.startsWith('+');
    for (let row; (row = this.lines.at(this.at + 1)); this.at++) {
      const isBorder = (isGrid ? GRID_BORDER : SIMPLE_BORDER).test(row.text);
      if (isGrid ? !/^[+|]/.test(row.text) : SIMPLE_BORDER.test(this.lines[this.at].text) && !row.text) return;
      if (isBorder) continue;
      const first = this.blocks.length;
      for (const cell of row.text.matchAll(isGrid ? /[^|]+/g : /\S+(?: \S+)*/g))
        if (/[^-=+\s]/.test(cell[0])) this.add(row.start + cell.index, row.start + cell.index + cell[0].length);
      for (const block of this.blocks.slice(first)) block.hasFixedWidth = true;
    }
  }
}

const INLINE = new RegExp(
  [
    '(?<prose>``[^`]{1,2000}``)',
    ':math:`[^`]{0,2000}`',
    // The target of a link or a reference, and the name of a role
    '\\s?<[^<>`]{1,2000}>(?=`)',
    '(?<![\\w:]):[a-z][\\w:.+-]{0,40}:(?=`)',
    '(?<=`)__?',
    ' ?\\[(?:[#*]?[\\w.-]{0,40})\\]_',
    '\\\\ ?',
    URL_PATTERN,
  ].join('|'),
  'g',
);

export const restructuredText: Format = {
  name: 'rst',
  extensions: ['.rst', '.rest', '.rst.txt'],
  languageIds: ['restructuredtext'],
  blocks: (text) => new Reader(text).read(),
  markup: (source) => markupBy(INLINE, source, ({ groups }) => (groups?.prose ? undefined : '')),
  comments: /^(?<comment>\.\. +duplens-.*)/gm,
  tidy: (prose) => prose.replace(/`+|\*{1,2}(?=\S)|(?<=\S)\*{1,2}|(?<=:):$/g, ''),
};
