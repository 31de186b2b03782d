import { escapeUTF8 } from 'entities/escape';
import { printable } from '../../engine/text/printable';
import { mapLazily, type Pieces } from '../pieces';

/** Markup that is safe to put in a page. */
export class Html {
  /** A list stands for markup that is made only as the page is written, and so can be written once. */
  constructor(readonly source: string | Iterable<Html>) {}
}

/** `undefined` and `false` add nothing, so that a part can be written as `condition && part`. */
type Content = Html | string | number | undefined | false | readonly Content[];

/** Joins what is already made into as few strings as it can. */
class HtmlBuilder {
  readonly #earlier: Html[] = [];
  #markup = '';

  addMarkup(markup: string): void {
    this.#markup += markup;
  }

  add(content: Content): void {
    if (content instanceof Html) this.#addHtml(content);
    else if (typeof content === 'object') for (const each of content) this.add(each);
    else if (content !== undefined && content !== false) this.addMarkup(escapeUTF8(printable(String(content))));
  }

  finish(): Html {
    const last = new Html(this.#markup);
    return this.#earlier.length === 0 ? last : new Html([...this.#earlier, last]);
  }

  #addHtml(part: Html): void {
    if (typeof part.source === 'string') {
      this.addMarkup(part.source);
      return;
    }
    this.#earlier.push(new Html(this.#markup), part);
    this.#markup = '';
  }
}

/** A template in which every value is escaped, unless it came from such a template itself. */
export function html(markup: TemplateStringsArray, ...values: Content[]): Html {
  const builder = new HtmlBuilder();
  builder.addMarkup(markup[0]);
  for (let i = 0; i < values.length; i++) {
    builder.add(values[i]);
    builder.addMarkup(markup[i + 1]);
  }
  return builder.finish();
}

/** For a list that grows with the findings: each item's markup is made when the page is written up to it. */
export function eachLazily<Item>(items: Iterable<Item>, show: (item: Item) => Html): Html {
  return new Html(mapLazily(items, show));
}

export function* piecesOf({ source }: Html): Pieces {
  if (typeof source === 'string') yield source;
  else for (const part of source) yield* piecesOf(part);
}

const PLACEHOLDER = /\{(\d)\}/;

/** A translated message, with markup in place of its `{0}`, `{1}` and so on. */
export function withParts(message: string, ...parts: Html[]): Html {
  // Splitting leaves each placeholder's number at an odd index.
  return html`${message.split(PLACEHOLDER).map((piece, i) => (i % 2 === 1 ? parts[Number(piece)] : piece))}`;
}

/** The first of some items, and the others under a fold. A fold would take the line that one more needs. */
export function withRestFolded(
  items: readonly Html[],
  mostOpen: number,
  describeRest: (count: number) => string,
): Html {
  if (items.length <= mostOpen + 1) return html`${items}`;
  const rest = items.slice(mostOpen);
  return html`${items.slice(0, mostOpen)}<details><summary>${describeRest(rest.length)}</summary>${rest}</details>`;
}
