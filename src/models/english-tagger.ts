import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction } from 'wink-nlp';
import type { EnglishTagger } from '../engine/tokenizers/parts-of-speech';

/** The library slows down with the square of a token's length, and no word is this long. */
const OVERLONG_TOKEN = /\S{80,}/g;

export function createTagger(): EnglishTagger {
  const nlp = winkNLP(model, ['pos']);
  return (sentence) => {
    const tokens = nlp.readDoc(sentence.replace(OVERLONG_TOKEN, ' ')).tokens();
    /* eslint-disable @typescript-eslint/unbound-method -- The library takes these as the names of properties. */
    const words = tokens.out(nlp.its.normal);
    const lemmas = tokens.out(nlp.its.lemma as ItsFunction<string>);
    const tags = tokens.out(nlp.its.pos);
    /* eslint-enable @typescript-eslint/unbound-method */
    return words.map((word, i) => ({ word, lemma: lemmas[i], tag: tags[i] }));
  };
}
