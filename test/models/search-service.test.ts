import { describe, expect, it } from 'vitest';
import { embeddedTextOf } from '../../src/engine/meaning/embedded-text';
import { sentencesIn } from '../../src/engine/meaning/sentences';
import { finish } from '../../src/engine/math/steps';
import { Corpus } from '../../src/engine/semantic/corpus';
import { Vocabulary } from '../../src/engine/semantic/vocabulary';
import { icuSegmenter } from '../../src/engine/tokenizers/segmenter';
import { SearchService } from '../../src/models/services/search-service';

const QUERY = 'lost password';
const TEXTS = ['forgotten passphrase', 'lost laptop', 'lost credentials', 'disk quota'];
const ABOUT_SECRETS = /password|passphrase|credentials/;

/** A service whose model knows one thing, whether a text is about secrets, and the texts that the model is given. */
function serviceWithModel() {
  const corpus = new Corpus(new Vocabulary(icuSegmenter()), 0);
  TEXTS.forEach((text, id) => corpus.add(id, text, false));
  finish(corpus.fit());
  const embedded: string[] = [];
  const embed = async (texts: readonly string[]) => {
    embedded.push(...texts);
    return texts.map((text) => {
      const vector = ABOUT_SECRETS.test(text) ? Float32Array.of(1, 0) : Float32Array.of(0, 1);
      return embeddedTextOf(sentencesIn(text).map((sentence) => ({ ...sentence, vector })));
    });
  };
  const service = new SearchService(corpus, { embed });
  const find = async (vectors: 'all' | 'ready' | 'none', text = QUERY) =>
    (await service.find({ text, limit: 10, vectors })).map(({ id }) => TEXTS[id]);
  return { find, embedded };
}

describe('a search', () => {
  it('with all vectors ranks terms and meaning above meaning, and that above terms', async () => {
    expect(await serviceWithModel().find('all')).toEqual(['lost credentials', 'forgotten passphrase', 'lost laptop']);
  });

  it('with no vectors never asks the model', async () => {
    const { find, embedded } = serviceWithModel();
    expect((await find('none')).toSorted()).toEqual(['lost credentials', 'lost laptop']);
    expect(embedded).toEqual([]);
  });

  it('that does not wait embeds only the query and the best texts by terms', async () => {
    const { find, embedded } = serviceWithModel();
    expect(await find('ready')).toEqual(['lost credentials', 'lost laptop']);
    expect(embedded.toSorted()).toEqual(['lost credentials', 'lost laptop', QUERY]);
  });

  it('that does not wait uses the vectors of an earlier one, and makes none twice', async () => {
    const { find, embedded } = serviceWithModel();
    await find('all', 'disk');
    expect(await find('ready')).toContain('forgotten passphrase');
    expect(embedded.toSorted()).toEqual([...TEXTS, 'disk', QUERY].toSorted());
  });

  it('for a text that has no word finds nothing', async () => {
    expect(await serviceWithModel().find('all', '+++')).toEqual([]);
  });
});
