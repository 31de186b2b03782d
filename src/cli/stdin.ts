import * as l10n from '@vscode/l10n';
import { named, refuseOversized, textOfBytes } from '../documents/read-text';
import { InputError } from '../platform/errors';

/** All of the standard input. A stream that never ends is refused as soon as it is too long. */
export async function readStdin(): Promise<Buffer> {
  if (process.stdin.isTTY) throw new InputError(l10n.t('--stdin needs a text that is piped in.'));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    named('--stdin', () => {
      refuseOversized(size);
    });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function textOfStdin(bytes: Buffer, namedEncoding: string): string {
  return named('--stdin', () => textOfBytes(bytes, namedEncoding));
}
