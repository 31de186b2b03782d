/** The flags that say how to read a file of pairs. */
import * as l10n from '@vscode/l10n';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { PairsOptions } from '../documents/pairs-file';
import { type EncodingFlags, encodingOption } from './encoding-flag';

export type PairsFlags = Pick<PairsOptions, 'columns' | 'input'> & EncodingFlags;

function parseColumns(value: string): string[] {
  const columns = value.split(/[,，]/).map((column) => column.trim());
  const isValid = [2, 3].includes(columns.length) && new Set(columns).size === columns.length;
  if (!isValid) throw new InvalidArgumentError(l10n.t('It must be two or three columns, with commas between them.'));
  return columns;
}

export function addPairsFlags(command: Command): Command {
  const columnsHelp = l10n.t('the two texts and any label: names in the heading, or numbers if there is none');
  const inputHelp = l10n.t('default: by the name of the file');
  return command
    .option('--columns <a,b,label>', columnsHelp, parseColumns)
    .addOption(new Option('--input <format>', inputHelp).choices(['tsv', 'csv']))
    .addOption(encodingOption());
}
