/** Files that a Word file embeds whole, and that Word shows as a part of its text. */
import { posix } from 'node:path';
import * as l10n from '@vscode/l10n';
import { formatOfPath } from '../../../engine/formats/formats';
import { html } from '../../../engine/formats/tagged/tagged';
import { InputError } from '../../../platform/errors';
import { decode } from '../../read-text';
import type { Archive } from '../archive';
import type { ExtractedParagraph } from '../content';
import { paragraphsOfText } from '../inner-text';
import { relationshipsOf } from '../office-package';
import type { XmlElement } from '../xml';

const USUAL_CHUNK_NAME = /chunk[^/]*$/;
const WEB_ARCHIVE_NAME = /\.mht(?:ml)?$/i;
/** A web archive (RFC 2557) has parts, each with headers and an empty line before its body. */
const PART_BOUNDARY = /^--[^\s>].*\r?\n/m;
const END_OF_HEADERS = /\r?\n\r?\n/;
const PAGE_HEADER = /^content-type: *text\/html/im;
const QUOTED_BYTE_OR_BREAK = /=(?:([\dA-F]{2})|\r?\n)/g;

function pageInWebArchive(bytes: Buffer): string {
  const parts = bytes.toString('latin1').split(PART_BOUNDARY);
  const page = parts.find((part) => PAGE_HEADER.test(part)) ?? '';
  const headers = page.split(END_OF_HEADERS, 1)[0];
  const body = page.slice(headers.length);
  if (/encoding: *base64/i.test(headers)) return decode(Buffer.from(body, 'base64'));
  const unquote = (_: string, hex?: string): string => (hex ? String.fromCharCode(parseInt(hex, 16)) : '');
  const unquoted = /encoding: *quoted-printable/i.test(headers) ? body.replace(QUOTED_BYTE_OR_BREAK, unquote) : body;
  return decode(Buffer.from(unquoted, 'latin1'));
}

type WordReader = (bytes: Buffer) => Promise<ExtractedParagraph[]>;

async function readChunk(archive: Archive, path: string, readWord: WordReader): Promise<ExtractedParagraph[]> {
  const bytes = await archive.bytes(path);
  if (WEB_ARCHIVE_NAME.test(path)) return paragraphsOfText(pageInWebArchive(bytes), html);
  const format = formatOfPath(path);
  if (format?.name === 'docx') return readWord(bytes);
  if (format?.name === 'html' || format?.name === 'text') return paragraphsOfText(decode(bytes), format);
  throw new InputError(l10n.t('it embeds {0}, which cannot be read; save it again in Word', posix.basename(path)));
}

/** The paragraphs of each chunk of a body, by its id. */
export async function readChunks(
  archive: Archive,
  mainPart: string,
  body: XmlElement,
  readWord: WordReader,
): Promise<Map<string | undefined, ExtractedParagraph[]>> {
  const relationships = await relationshipsOf(archive, mainPart);
  const pathsById = new Map(relationships.map(({ id, path }) => [id, path]));
  // For a file that does not say where its chunks are.
  const likelyPaths = archive.paths.filter((path) => USUAL_CHUNK_NAME.test(path));
  const chunks = new Map<string | undefined, ExtractedParagraph[]>();
  for (const [i, chunk] of body.descendants('altChunk').entries()) {
    const id = chunk.attribute('id');
    chunks.set(id, await readChunk(archive, pathsById.get(id) ?? likelyPaths.at(i) ?? '', readWord));
  }
  return chunks;
}
