/** Recognises accepted copies in the present documents: in place, moved, or with small edits. */
import type { Paragraph } from '../index/document';
import type { AcceptedCopy, RecognisedCopy } from './accepted-copy';
import { findEditedElsewhere, findEditedInPlace } from './edited-copies';
import { IdenticalCopies } from './identical-copies';
import type { Scope } from './scope';

function isEdited(accepted: AcceptedCopy, paragraph: Paragraph): boolean {
  return paragraph.distinctText.key !== accepted.key && paragraph.document.prose(paragraph) !== accepted.text;
}

/** Pairs accepted copies with paragraphs, the surest pairs first. */
export function recogniseCopies(
  acceptedCopies: readonly AcceptedCopy[],
  { index, view }: Scope,
): Map<Paragraph, RecognisedCopy> {
  const recognised = new Map<Paragraph, RecognisedCopy>();
  let unrecognised = acceptedCopies;
  const recogniseBy = (find: (accepted: AcceptedCopy) => Paragraph | undefined): void => {
    const notFound: AcceptedCopy[] = [];
    for (const accepted of unrecognised) {
      const paragraph = find(accepted);
      if (paragraph) recognised.set(paragraph, { accepted, paragraph, isEdited: isEdited(accepted, paragraph) });
      else notFound.push(accepted);
    }
    unrecognised = notFound;
  };
  const isFree = (paragraph: Paragraph): boolean => !recognised.has(paragraph);
  const freeParagraphsIn = (path: string): Paragraph[] => index.document(path)?.paragraphs.filter(isFree) ?? [];
  const identicalCopies = new IdenticalCopies(index, isFree);

  recogniseBy(({ key, path }) => identicalCopies.take(key, path));
  // An edit in place comes before a move. Otherwise a further copy would pass for the moved one, and be accepted.
  recogniseBy((accepted) => findEditedInPlace(accepted, freeParagraphsIn(accepted.path)));
  recogniseBy(({ key }) => identicalCopies.take(key));
  if (unrecognised.length === 0) return recognised;

  const duplicated = index
    .documents()
    .flatMap(({ path }) => freeParagraphsIn(path))
    .filter((paragraph) => !view.isAlone(paragraph));
  recogniseBy((accepted) => findEditedElsewhere(accepted, duplicated.filter(isFree)));
  return recognised;
}
