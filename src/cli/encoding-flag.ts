/** `--encoding`, which the commands that read text take. */
import * as l10n from '@vscode/l10n';
import { Option } from 'commander';

export interface EncodingFlags {
  encoding?: string;
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', l10n.t('the encoding of text files that are not Unicode, such as gbk'));
}
