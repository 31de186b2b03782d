/** Rates in words, and what each is a share of. */
import * as l10n from '@vscode/l10n';
import type { MatterKind } from '../engine/formats/matter/matter';
import type { BodyRate } from './library-rates';
import { withCommas } from './numbers';
import type { DocumentRate } from './rates';

/** In Chinese these are the names that universities use. */
export function rateNames(): { overall: string; withoutQuotes: string; largestSource: string } {
  return {
    overall: l10n.t('Overall similarity'),
    withoutQuotes: l10n.t('Without cited quotations'),
    largestSource: l10n.t('Largest single source'),
  };
}

export function nameOfMatter(kind: MatterKind): string {
  if (kind === 'cover') return l10n.t('the cover');
  if (kind === 'contents') return l10n.t('the contents');
  if (kind === 'declaration') return l10n.t('the declaration of originality');
  return kind === 'references' ? l10n.t('the references') : l10n.t('the acknowledgements');
}

export function listOf(names: readonly string[]): string {
  return names.join(l10n.t(', '));
}

export function describeLeftOut(kinds: readonly MatterKind[]): string {
  return kinds.length > 0
    ? l10n.t('Found and left out: {0}.', listOf(kinds.map(nameOfMatter)))
    : l10n.t('No cover, contents, declaration, acknowledgements or references were found to leave out.');
}

export function describeUnits({ duplicatedUnits, units }: BodyRate): string {
  return l10n.t('{0} of {1} words of body text', withCommas(duplicatedUnits), withCommas(units));
}

export function nameOfChapter(title: string): string {
  return title || l10n.t('Under no chapter heading');
}

export function describeBodyRate(): string {
  return l10n.t(
    'A rate is a share of all the body text, short lines and tables included. Each Chinese character counts as one, and so does each word of other text. Punctuation, headings and code do not count.',
  );
}

export function describeWords({ words, duplicatedWords }: DocumentRate): string {
  return l10n.t('{0} of {1} words', withCommas(Math.round(duplicatedWords)), withCommas(Math.round(words)));
}

export function describeWordRate(minLength: number): string {
  return l10n.t(
    'A rate is the duplicated share of the words in paragraphs of at least {0} words. Headings, code and bibliographies do not count, and two Chinese characters are one word.',
    minLength,
  );
}
