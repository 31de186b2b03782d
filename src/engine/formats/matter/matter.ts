/** The front and back matter of a thesis or a paper, which is alike in all of them and so is not compared. */
import type { Block, Format } from '../format';
import { bibliographyUnder } from './bibliography';
import {
  acknowledgementsUnder,
  contentsUnder,
  coverBefore,
  declarationUnder,
  isDeclaration,
  isDottedEntry,
} from './front-matter';
import { type TitleKind, titleKindOf } from './titles';

export type MatterKind = 'cover' | Exclude<TitleKind, 'abstract'>;

export interface Matter {
  kind: MatterKind;
  title?: Block;
  /** Those after the title. */
  blocks: Block[];
}

interface Title {
  kind: TitleKind;
  index: number;
}

/** Thesis classes set these parts with an environment, which has no title in the source. */
const LATEX_ENVIRONMENT = /^[ \t]*\\begin\{(ack|acknowledge?ments?|thanks|declaration|titlepage)\}/gm;

const SECTION_FINDERS = {
  references: bibliographyUnder,
  acknowledgements: acknowledgementsUnder,
  contents: contentsUnder,
  declaration: declarationUnder,
};

function kindOfEnvironment(name: string): MatterKind {
  if (name === 'titlepage') return 'cover';
  return name === 'declaration' ? name : 'acknowledgements';
}

function latexMatter(text: string, blocks: readonly Block[]): Matter[] {
  const matter: Matter[] = [];
  const seenNames = new Set<string>();
  for (const { 1: name, index } of text.matchAll(LATEX_ENVIRONMENT)) {
    if (seenNames.has(name)) continue;
    seenNames.add(name);
    const end = text.indexOf(`\\end{${name}}`, index);
    const inside = blocks.filter(({ start }) => start >= index && start < end);
    if (inside.length > 0) matter.push({ kind: kindOfEnvironment(name), blocks: inside });
  }
  return matter;
}

/** The sections that their titles and their text show to be matter, and the titles of those and of any abstract. */
function titledSections(text: string, blocks: readonly Block[]): { sections: Matter[]; titles: Title[] } {
  const sections: Matter[] = [];
  const titles: Title[] = [];
  for (let index = 0; index < blocks.length; index++) {
    const kind = titleKindOf(text, blocks[index]);
    if (kind === 'abstract') titles.push({ kind, index });
    if (!kind || kind === 'abstract') continue;
    const under = SECTION_FINDERS[kind](text, blocks, index);
    if (!under) continue;
    titles.push({ kind, index });
    sections.push({ kind, title: blocks[index], blocks: under });
    index += under.length;
  }
  return { sections, titles };
}

/** A printed page may have lost the title of its contents or its declaration, or never had one. */
function untitledMatter(text: string, blocks: readonly Block[], titled: readonly Matter[]): Matter[] {
  const known = new Set(titled.flatMap((matter) => matter.blocks));
  const others = blocks.filter((block) => !known.has(block));
  const matter: Matter[] = [
    { kind: 'declaration', blocks: others.filter((block) => isDeclaration(text, block)) },
    { kind: 'contents', blocks: others.filter((block) => isDottedEntry(text, block)) },
  ];
  return matter.filter((each) => each.blocks.length > 0);
}

/** A manual has thanks and contents too, so those count only in a printed or a scholarly work. */
export function matterOf(text: string, blocks: readonly Block[], format: Format): Matter[] {
  const { sections, titles } = titledSections(text, blocks);
  const isLatex = format.name === 'latex';
  const hasOpening = titles.some(({ kind }) => kind === 'abstract' || kind === 'declaration');
  // A thesis in several files has one that opens with its thanks.
  const opensWithThanks = titles.at(0)?.kind === 'acknowledgements' && titles[0].index === 0;
  const isScholarly = opensWithThanks || (hasOpening && sections.length > 0);
  if (!isScholarly && !isLatex && !format.isExtracted) {
    return sections.filter((section) => section.kind === 'references' && section.blocks.length > 0);
  }

  const hasCover = hasOpening || titles.at(0)?.kind === 'contents';
  const cover = hasCover ? coverBefore(text, blocks, titles[0].index) : [];
  return [
    ...(cover.length > 0 ? [{ kind: 'cover' as const, blocks: cover }] : []),
    ...sections,
    ...(isLatex ? latexMatter(text, blocks) : untitledMatter(text, blocks, sections)),
  ];
}

/** Headings stay, since they name the places under them, unless they are entries of the contents. */
export function withoutMatter(text: string, blocks: Block[], format: Format): Block[] {
  const matter = matterOf(text, blocks, format);
  if (matter.length === 0) return blocks;
  const dropped = new Set<Block>();
  for (const { kind, title, blocks: own } of matter) {
    if (title && title.kind !== 'heading') dropped.add(title);
    for (const block of own) {
      if (block.kind !== 'heading' || kind === 'contents') dropped.add(block);
    }
  }
  return blocks.filter((block) => !dropped.has(block));
}
