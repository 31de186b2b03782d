import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction } from 'wink-nlp';
import type { EnglishTagger } from '../engine/tokenizers/parts-of-speech';

/** The library slows down with the square of a token's length, and no word is this long. */
const OVERLONG = /\S{80,}/g;

export function createTagger(): EnglishTagger {
  const nlp = winkNLP(model, ['pos']);
  return (sentence) => {
    const tokens = nlp.readDoc(sentence.replace(OVERLONG, ' ')).tokens();
    // eslint-disable-next-line @typescript-eslint/unbound-method -- The library takes these as the names of properties.
    const [words, lemmas, tags] = [nlp.its.normal, nlp.its.lemma, nlp.its.pos].map((property) =>
      tokens.out(property as ItsFunction<string>),
    );
    return words.map((word, i) => ({ word, lemma: lemmas[i], tag: tags[i] }));
  };
}
