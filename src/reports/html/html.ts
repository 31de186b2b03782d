import { escapeUTF8 } from 'entities/escape';
import { printable } from '../../engine/text/printable';

/** Markup that is safe to put in a page. */
export class Html {
  constructor(readonly source: string) {}
}

/** `undefined` and `false` add nothing, so that a part can be written as `condition && part`. */
type Content = Html | string | number | undefined | false | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return content === undefined || content === false ? '' : escapeUTF8(printable(String(content)));
}

/** A template in which every value is escaped, unless it came from such a template itself. */
export function html(markup: TemplateStringsArray, ...values: Content[]): Html {
  let source = markup[0];
  for (let i = 0; i < values.length; i++) source += sourceOf(values[i]) + markup[i + 1];
  return new Html(source);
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
