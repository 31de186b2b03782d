import type { Atom, InlineSyntax } from './syntax';

function write({ kind, shown, address = '' }: Atom): string | undefined {
  if (kind === 'code') return shown;
  if (kind === 'link') return shown === address ? address : `${shown} (${address})`;
  return undefined;
}

/** Text with no markup, which includes what is extracted from Word and PDF files. */
export const plainSyntax: InlineSyntax = {
  read: () => [],
  hasQuoteMarkers: true,
  escape: (text) => text,
  write,
  markersOf: () => undefined,
  mapAddresses: (source) => source,
};
