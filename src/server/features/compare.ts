import { COMPARE_REQUEST, type ComparedText } from '../../protocol/messages';
import { proseOfAll } from '../../engine/formats/format';
import type { Context } from '../context';

/** Answers for the comparison panel. */
export function addCompare({ connection, roots, documents }: Context): void {
  connection.onRequest(COMPARE_REQUEST, async ({ a, b, stage }) => {
    const { workspace, model } = await roots.ready(a.uri ?? b.uri);
    documents.flush();
    const withoutMarkup = ({ text, uri }: ComparedText): string => {
      const format = uri === undefined ? undefined : workspace.formatOf(roots.fileOf(uri));
      return format ? proseOfAll(text, format) : text;
    };
    const pair = { a: withoutMarkup(a), b: withoutMarkup(b), sameFile: a.uri !== undefined && a.uri === b.uri };
    if (stage === 'characters') {
      // This stage needs no model, so it does not wait for the model process.
      const { compareTexts } = await import('../../engine/scoring/compare-texts');
      return compareTexts(pair, { settings: workspace.config });
    }
    const [comparison] = await model.ask('compare', { pairs: [pair], waitsForTopics: stage === 'topics' });
    return comparison;
  });
}
