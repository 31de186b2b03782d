import type { Comparison } from '../../engine/scoring/comparison';
import { COMPARE_REQUEST, type CompareParams } from '../../protocol/panel';
import { proseOfAll } from '../../workspace/comparing';
import type { Context } from '../context';
import { fileOfUri } from '../locations';

export function addCompare({ connection, roots, documents }: Context): void {
  connection.onRequest(COMPARE_REQUEST, async ({ a, b, stage }: CompareParams): Promise<Comparison> => {
    const { workspace, model } = await roots.ready(fileOfUri(a.uri ?? b.uri ?? ''));
    documents.flush();
    const plain = ({ text, uri }: CompareParams['a']): string => {
      const format = uri === undefined ? undefined : workspace.formatOf(fileOfUri(uri));
      return format ? proseOfAll(text, format) : text;
    };
    const pair = { a: plain(a), b: plain(b), sameFile: a.uri !== undefined && a.uri === b.uri };
    if (stage === 'characters')
      return (await import('../../engine/scoring/compare-texts')).compareTexts(pair, { settings: workspace.config });
    return (await model.ask('compare', { pairs: [pair], waitsForTopics: stage === 'topics' }))[0];
  });
}
