import type { Writer } from '../support/prose';

const PAGES = 8;
const BLOCKS_IN_PAGE = 5;
const SHARED_PARAGRAPHS = 6;

/** Pages that share paragraphs and disagree on a default, and random changes to them. */
export class ChangingTree {
  readonly pages = new Map<string, string[]>();
  #newPages = 0;

  constructor(readonly writer: Writer) {
    const shared = writer.paragraphs(SHARED_PARAGRAPHS);
    for (let page = 0; page < PAGES; page++) {
      const blocks = Array.from({ length: BLOCKS_IN_PAGE }, () =>
        writer.random(3) === 0 ? writer.join(writer.words()) : writer.pick(shared),
      );
      this.pages.set(`guide/${page}.md`, blocks);
    }
    this.pages.get('guide/0.md')?.push('## max_age', 'Default: 30');
    this.pages.get('guide/1.md')?.push('`max_age` defaults to 60.');
  }

  files() {
    return Object.fromEntries(Array.from(this.pages, ([path, blocks]) => [path, `${blocks.join('\n\n')}\n`]));
  }

  change() {
    const { writer, pages } = this;
    const [path, blocks] = writer.pick([...pages]);
    const other = writer.pick([...pages.values()]);
    const at = writer.random(blocks.length);
    const block = blocks.at(at) ?? 'Empty.';
    const changes = [
      () => blocks.splice(at, 1, this.#edited(block)),
      () => blocks.splice(at, 1, writer.join(writer.words(writer.random(40) + 2))),
      () => blocks.splice(at, 1),
      () => other.push(block),
      () => other.push(...blocks.splice(at, 1).map((moved) => this.#edited(moved))),
      () => this.#rename(path, blocks),
      () => this.#rename(path, blocks.map(this.#edited.bind(this))),
    ];
    writer.pick(changes)();
  }

  #edited(block: string) {
    const at = this.writer.random(block.length);
    return block.slice(0, at) + this.writer.word() + block.slice(at);
  }

  #rename(path: string, blocks: string[]) {
    this.pages.delete(path);
    return this.pages.set(`manual/${this.#newPages++}.md`, blocks);
  }
}
