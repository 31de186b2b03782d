import { type Side, sideOfText } from '../../engine/conflicts/side';
import { proseOfAll } from '../../engine/formats/format';
import type { Comparison } from '../../engine/scoring/comparison';
import { COMPARE_REQUEST, type ComparedText } from '../../protocol/messages';
import type { Workspace } from '../../workspace/workspace';
import type { Context } from '../context';

/** Where a selection stands in its file, so that the panel judges a conflict as the diagnostics do. */
function sideOf(text: string, file: string | undefined, workspace: Workspace): Side {
  if (file === undefined) return sideOfText(text);
  const document = workspace.index.document(workspace.pathOf(file));
  const start = document?.text.indexOf(text) ?? -1;
  if (!document || start < 0) return sideOfText(text, workspace.formatOf(file));
  return { document, start, end: start + text.length };
}

/** Answers for the comparison panel. */
export function addCompare({ connection, roots, documents }: Context): void {
  connection.onRequest(COMPARE_REQUEST, async ({ a, b, stage }): Promise<Comparison> => {
    const { workspace, model } = await roots.ready(a.uri ?? b.uri);
    const { compareTexts, conflictsOf } = await import('../../engine/scoring/compare-texts');
    documents.flush();
    const withoutMarkup = ({ text, uri }: ComparedText): string => {
      const format = uri === undefined ? undefined : workspace.formatOf(roots.fileOf(uri));
      return format ? proseOfAll(text, format) : text;
    };
    const located = ({ text, uri }: ComparedText): Side => sideOf(text, uri && roots.fileOf(uri), workspace);
    const sides = { a: located(a), b: located(b) };
    const pair = { a: withoutMarkup(a), b: withoutMarkup(b), sameFile: a.uri !== undefined && a.uri === b.uri };
    // The first stage needs no model, so it does not wait for the model process.
    const [comparison] =
      stage === 'characters'
        ? [compareTexts(pair, { settings: workspace.config })]
        : await model.ask('compare', { pairs: [pair], waitsForTopics: stage === 'topics' });
    return { ...comparison, conflicts: conflictsOf(sides, comparison) };
  });
}
