/** The licences of the packages whose code or data is in a build. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

/** What is copied, where the bundler does not see it. */
const COPIED = ['node_modules/pdfjs-dist', 'node_modules/pdfjs-dist/cmaps'];
/** The npm packages of ONNX Runtime lack its licence and its notices, so those of the same release are kept here. */
const ONNX_RUNTIME = 'scripts/licences/onnxruntime';
/** The package that carries this table gives only its own licence. */
const DECOMPOSITIONS = 'scripts/licences/cjk-decomp';

/** The start of a path, up to the folder of the innermost package. */
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_NAME = /^(?:licen[cs]e|notice|third.party)/i;
const RULE = '='.repeat(80);
const INTRODUCTION =
  'DupLens includes the following. A package for one platform also includes nodejieba, with its licence beside it.\n';

export function thirdPartyNotices(builds: readonly Metafile[]): string {
  const folders = new Set([...builds.flatMap(bundledPackages), ...COPIED, ONNX_RUNTIME, DECOMPOSITIONS]);
  const notices = [...folders].sort().map(noticeOf);
  return [INTRODUCTION, ...notices].join('\n');
}

/** The folders of the packages that left any code in a build's output. */
function bundledPackages({ outputs }: Metafile): string[] {
  return Object.values(outputs)
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => PACKAGE_FOLDER.exec(path)?.[0] ?? []);
}

function noticeOf(folder: string): string {
  const name = folder.replace(/^.*(?:node_modules|licences)\//, '');
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_NAME.test(entry.name))
    .map((file) => readFileSync(join(folder, file.name), 'utf8').trim());
  const licence = texts.join('\n\n') || declaredLicence(folder);
  return `${RULE}\n${name}\n\n${licence}\n`;
}

function declaredLicence(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { license: string };
  return `Licence: ${manifest.license}`;
}
