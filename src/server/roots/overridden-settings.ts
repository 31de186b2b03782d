import { isDeepStrictEqual } from 'node:util';
import * as l10n from '@vscode/l10n';
import type { Connection } from 'vscode-languageserver';
import { type Config, CONFIG_FILE } from '../../config/config';
import type { Options } from '../../config/options';
import { isTable, SUMMED_OPTIONS } from '../../config/layers';
import { SETTINGS_SECTION } from '../../protocol/startup';
import { showNotice } from '../messages';
import type { Settings } from './settings';

function messagesFor(name: string, setting: unknown, inEffect: unknown): string[] {
  if (isTable(setting) && isTable(inEffect)) {
    return Object.keys(setting).flatMap((key) => messagesFor(`${name}.${key}`, setting[key], inEffect[key]));
  }
  if (isDeepStrictEqual(setting, inEffect)) return [];
  return [l10n.t('{0} overrides the setting {1} with {2}.', CONFIG_FILE, name, JSON.stringify(inEffect))];
}

/**
 * Says which of the editor's settings have no effect in a root. Those that it starts with go only to the log, since a
 * project may well override a user's settings for good.
 */
export class OverriddenSettings {
  readonly #connection: Connection;
  #earlier: { options: Settings['options']; messages: readonly string[] } | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  report({ options }: Settings, config: Config): void {
    const keys = (Object.keys(options) as (keyof Options)[]).filter((key) => !SUMMED_OPTIONS.has(key));
    const earlier = this.#earlier;
    const messages: string[] = [];
    for (const key of keys) {
      const isChanged = !isDeepStrictEqual(options[key], earlier?.options[key]);
      for (const message of messagesFor(`${SETTINGS_SECTION}.${key}`, options[key], config[key])) {
        messages.push(message);
        if (!isChanged && earlier?.messages.includes(message)) continue;
        this.#connection.console.warn(message);
        if (earlier) showNotice(this.#connection, message);
      }
    }
    this.#earlier = { options, messages };
  }
}
