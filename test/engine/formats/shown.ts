import { type Format, proseOf } from '../../../src/engine/formats/format';

/** What a reader sees of each block of a text. */
export const shownIn = (format: Format, text: string) =>
  format.blocks(text).map(({ start, end }) => proseOf(text.slice(start, end), format));

export const codeIn = (format: Format, text: string) =>
  format.codeBlocks!(text).map(({ start, end }) => text.slice(start, end));
