import { describe, expect, it } from 'vitest';
import { merged } from '../../support/merging';
import { P } from '../../support/samples';

const EDITED = P.replace('30 days', '60 days');

describe('an edit', () => {
  it.each([
    ['qmd', '[@lee2020, p. 3]'],
    ['qmd', '^[Ask first.]'],
    ['Rmd', '\\index{folder}'],
    ['Rmd', '`r nrow(disks)`'],
    ['Rmd', '\\@ref(disks)'],
  ])('to a copy in %s keeps its %s', (ending, markup) => {
    const withMarkup = (text: string) => text.replace('folder', `folder ${markup}`);
    const copies = { stale: withMarkup(P), stalePath: `a.${ending}`, changed: EDITED, changedPath: 'b.md' };
    expect(merged(copies)).toBe(withMarkup(EDITED));
  });

  it('writes no citation into Quarto from a word that starts with an at sign', () => {
    const copies = {
      stale: P,
      stalePath: 'a.qmd',
      changed: P.replace('the scheduler', '@daily'),
      changedPath: 'b.txt',
    };
    expect(merged(copies)).toBe(P.replace('the scheduler', '\\@daily'));
  });
});
