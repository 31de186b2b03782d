/** Makes text from one paragraph fit to stand in another. */
import { simplifiedFormsIn, toSimplified } from '../text/simplified';
import type { Source } from './source';

/** Some of the model's text in the target's script and format. Nothing if it would need Traditional forms, which depend on the word. */
export function carry(text: string, model: Source, target: Source): string | undefined {
  const [from, to] = [model, target].map(({ paragraph }) => paragraph.document);
  const [was, becomes] = [model.script, target.script];
  if (
    was === 'simplified' &&
    becomes === 'traditional' &&
    simplifiedFormsIn(text).some((character) => !target.text.includes(character))
  )
    return undefined;
  const inScript = was === 'traditional' && becomes === 'simplified' ? toSimplified(text) : text;
  return from.format === to.format ? inScript : (to.format.escape?.(inScript) ?? inScript);
}
