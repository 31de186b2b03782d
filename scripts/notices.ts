/** The licences of the packages whose code or data is in a build. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

/** What is copied, where the bundler does not see it. */
const COPIED = ['node_modules/pdfjs-dist', 'node_modules/pdfjs-dist/cmaps'];

function noticeOf(folder: string): string {
  const files = readdirSync(folder).filter(
    (name) => /^(?:licen[cs]e|notice|third.party)/i.test(name) && !name.endsWith('S'),
  );
  const texts = files.map((name) => readFileSync(join(folder, name), 'utf8').trim());
  const declared = (): string =>
    `Licence: ${(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { license: string }).license}`;
  return `${'='.repeat(80)}\n${folder.replace(/^.*node_modules\//, '')}\n\n${texts.join('\n\n') || declared()}\n`;
}

export function thirdPartyNotices(builds: readonly Metafile[]): string {
  const inputs = builds
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap((output) => Object.entries(output.inputs).filter(([, { bytesInOutput }]) => bytesInOutput > 0));
  const folders = new Set([
    ...inputs.flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
    ...COPIED,
  ]);
  return [
    'DupLens includes the following. A package for one platform also includes nodejieba, with its licence beside it.\n',
    ...[...folders].sort().map(noticeOf),
  ].join('\n');
}
