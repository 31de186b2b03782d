import { isDeepStrictEqual } from 'node:util';
import * as l10n from '@vscode/l10n';
import type { Connection } from 'vscode-languageserver';
import { type Config, CONFIG_FILE } from '../../config/config';
import type { Options } from '../../config/options';
import { isTable, SUMMED_OPTIONS } from '../../config/layers';
import { SETTINGS_SECTION } from '../../protocol/startup';
import { showNotice } from '../notices';
import type { Settings } from './settings';

function messagesFor(name: string, setting: unknown, inEffect: unknown): string[] {
  if (isTable(setting) && isTable(inEffect)) {
    return Object.keys(setting).flatMap((key) => messagesFor(`${name}.${key}`, setting[key], inEffect[key]));
  }
  if (isDeepStrictEqual(setting, inEffect)) return [];
  return [
    l10n.t(
      'The setting {0} is {1}, but {2} overrides it with {3}.',
      name,
      JSON.stringify(setting),
      CONFIG_FILE,
      JSON.stringify(inEffect),
    ),
  ];
}

/**
 * Says which of the editor's settings have no effect in a root. Those that it starts with go only to the log, since a
 * project may well override a user's settings for good.
 */
export class OverriddenSettings {
  readonly #connection: Connection;
  #known: readonly string[] | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  report({ options }: Settings, config: Config): void {
    const keys = (Object.keys(options) as (keyof Options)[]).filter((key) => !SUMMED_OPTIONS.has(key));
    const messages = keys.flatMap((key) => messagesFor(`${SETTINGS_SECTION}.${key}`, options[key], config[key]));
    for (const message of messages) {
      if (this.#known?.includes(message)) continue;
      this.#connection.console.warn(message);
      if (this.#known) showNotice(this.#connection, message);
    }
    this.#known = messages;
  }
}
