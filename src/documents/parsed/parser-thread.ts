/** The entry point of a thread that parses files ahead of the calling one, and sends it a record for each. */
import { type MessagePort, workerData } from 'node:worker_threads';
import { formatNamed } from '../../engine/formats/formats';
import { parseDocument } from '../../engine/formats/parse-document';
import { diskFileSystem } from '../../platform/file-system';
import { withEncoding } from '../encoded-files';
import { readEditable } from '../read-document';
import { keyOfText, packDocument } from './parsed-record';
import { type ParserJob, Taken } from './parser-job';

const { files, encoding, settings, rules, taken, port } = workerData as ParserJob & { port: MessagePort };
const fileSystem = withEncoding(diskFileSystem, encoding);

function parseFile({ file, formatName }: ParserJob['files'][number]): void {
  const format = formatNamed(formatName);
  if (!format) return;
  try {
    const text = readEditable(file, format, fileSystem);
    const parsed = parseDocument(text, format, settings.minLength, settings);
    const { buffer } = packDocument(keyOfText(text, format, rules), parsed);
    port.postMessage(buffer, [buffer]);
  } catch {
    // The calling thread meets the same error, and reports it.
  }
}

for (;;) {
  const next = files.length - 1 - Atomics.add(taken, Taken.FromEnd, 1);
  if (next < Atomics.load(taken, Taken.FromStart)) break;
  parseFile(files[next]);
}
