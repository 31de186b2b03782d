/** XML as a tree. Names lose their prefixes, since each program may choose its own. */
import * as l10n from '@vscode/l10n';
import { type Handler, Parser } from 'htmlparser2';
import { InputError } from '../../platform/errors';

const MOST_DEPTH = 1000;
/** Keeps a tree within memory. A thesis of 500 pages has a tenth of this. */
const MOST_ELEMENTS = 4_000_000;

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

export class XmlElement {
  readonly nodes: (XmlElement | string)[] = [];
  readonly #attributes: Partial<Record<string, string>>;

  constructor(
    readonly name: string,
    attributes: Record<string, string> = {},
  ) {
    this.#attributes = attributes;
  }

  /** If the element has the name both with a prefix and without, the one with a prefix is meant. */
  attribute(name: string): string | undefined {
    for (const key in this.#attributes) {
      if (key !== name && withoutPrefix(key) === name) return this.#attributes[key];
    }
    return this.#attributes[name];
  }

  /** Those of a name, or all. */
  children(name?: string): XmlElement[] {
    const elements = this.nodes.filter((node) => typeof node !== 'string');
    return name === undefined ? elements : elements.filter((element) => element.name === name);
  }

  child(name: string): XmlElement | undefined {
    return this.nodes.find((node): node is XmlElement => typeof node !== 'string' && node.name === name);
  }

  /** The outermost elements of a name, at any depth. */
  descendants(name: string): XmlElement[] {
    return this.children().flatMap((child) => (child.name === name ? [child] : child.descendants(name)));
  }

  /** All the text within it. */
  text(): string {
    return this.nodes.map((node) => (typeof node === 'string' ? node : node.text())).join('');
  }
}

class TreeBuilder implements Partial<Handler> {
  readonly top = new XmlElement('');
  readonly #open = [this.top];
  #elementCount = 0;

  onopentag(name: string, attributes: Record<string, string>): void {
    this.#elementCount++;
    if (this.#elementCount > MOST_ELEMENTS) {
      throw new InputError(l10n.t('larger than the limit of {0} XML elements', MOST_ELEMENTS));
    }
    if (this.#open.length > MOST_DEPTH) throw new InputError(l10n.t('nested past the limit of {0} levels', MOST_DEPTH));
    const element = new XmlElement(withoutPrefix(name), attributes);
    this.#open.at(-1)?.nodes.push(element);
    this.#open.push(element);
  }

  onclosetag(): void {
    this.#open.pop();
  }

  ontext(text: string): void {
    this.#open.at(-1)?.nodes.push(text);
  }
}

/** The root element, which is empty if the text has none. */
export function parseXml(xml: string): XmlElement {
  const builder = new TreeBuilder();
  new Parser(builder, { xmlMode: true }).end(xml);
  return builder.top.children().at(0) ?? builder.top;
}
