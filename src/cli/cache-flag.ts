/** `--no-cache`, which every command takes. */
import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { switchCachesOff } from '../documents/cache-switch';

export function addCacheFlag(program: Command): void {
  program.option('--no-cache', l10n.t('read no cache and write none; a downloaded model is still used'));
  program.on('option:no-cache', switchCachesOff);
}
