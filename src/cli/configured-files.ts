import { resolve } from 'node:path';
import { loadConfig } from '../config/config';
import { type EncodedFiles, withEncoding } from '../documents/encoded-files';
import { diskFileSystem } from '../platform/file-system';
import type { EncodingFlags } from './encoding-flag';

/** The disk, for a command that opens no workspace. Its encoding is that of the flag, or else of the config. */
export async function configuredFiles({
  encoding,
  config,
}: EncodingFlags & { config?: string }): Promise<EncodedFiles> {
  const options = await loadConfig(resolve('.'), { file: config && resolve(config), overrides: { encoding } });
  return withEncoding(diskFileSystem, options.encoding);
}
