/** What LibreOffice shows of word processors' files and of slides. */
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LIST_MARKER } from '../../src/engine/formats/extracted';
import { outputOf, type Rendering, type ShownBlock } from './renderer';
import { type IsLeftOut, shownBlocksOf } from './shown-html';

/** A marker that the author typed counts as an automatic one does. */
export function withoutListMarker(block: ShownBlock): ShownBlock {
  return { ...block, text: block.text.replace(/\s+/g, ' ').replace(LIST_MARKER, '') };
}

/** LibreOffice takes its filter from the ending, which is the part of `target` before any colon. */
export function renderAs(target: string, files: string[], blocksOf: (output: string) => ShownBlock[]): Rendering[] {
  const folder = mkdtempSync(join(tmpdir(), 'duplens-reading-'));
  try {
    // Files from different folders may have one name.
    const links = files.map((file, i) => join(folder, `${i}${extname(file)}`));
    for (const [i, file] of files.entries()) symlinkSync(file, links[i]);
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`;
    outputOf('soffice', [profile, '--headless', '--convert-to', target, '--outdir', folder, ...links]);
    return files.map((_, i) => {
      const output = join(folder, `${i}.${target.split(':')[0]}`);
      if (!existsSync(output)) return { error: 'it does not open' };
      return { blocks: blocksOf(readFileSync(output, 'utf8')).map(withoutListMarker) };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const GENERATED_LIST = /^(?:Table of (?:Contents|Figures)|Figure Index|Index of Tables|Bibliography)/;

/** Running lines, generated lists, the numbers of notes, and hidden text. */
const isLeftOutOfText: IsLeftOut = (_name, classes, { title = '', id = '', style = '' }) =>
  title === 'header' ||
  title === 'footer' ||
  GENERATED_LIST.test(id) ||
  classes.some((name) => /^sd(?:foot|end)note(?:anc|sym)/.test(name)) ||
  style.includes('display: none');

export function renderTextDocuments(files: string[]): Rendering[] {
  return renderAs('html', files, (html) => shownBlocksOf(html, isLeftOutOfText));
}
