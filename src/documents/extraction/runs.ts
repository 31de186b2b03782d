/** From the runs of a word processor, each in one type, to their paragraph. */
import { commonest } from './commonest';
import type { StyledParagraph } from './headings';

export type Run = Required<Pick<StyledParagraph, 'text' | 'page' | 'size' | 'isStressed'>>;

/** A paragraph has the type of most of its text. Nothing if it is blank. */
export function joinRuns(runs: readonly Run[]): StyledParagraph | undefined {
  const printed = runs.filter(({ text }) => text.trim());
  if (printed.length === 0) return undefined;
  return {
    text: runs.map(({ text }) => text).join(''),
    page: printed[0].page,
    size: commonest(printed, ({ size }) => size),
    isStressed: commonest(printed, ({ isStressed }) => isStressed),
  };
}
