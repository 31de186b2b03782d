import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_OPTIONS } from '../../config/options';
import { SETTINGS_SECTION } from '../../protocol/startup';
import type { Environment } from '../environment';

export interface Settings {
  reportsClosedFiles: boolean;
  reworded: boolean;
  history: boolean;
  /** The settings that are also keys of the config file, where they differ from the default. Not yet validated. */
  options: Record<string, unknown>;
}

async function askEditor({ connection, client }: Environment, scopeUri?: string): Promise<Record<string, unknown>> {
  if (!client.workspace?.configuration) return {};
  const section: unknown = await connection.workspace.getConfiguration({ scopeUri, section: SETTINGS_SECTION });
  return { ...(section as object | null) };
}

/** The editor's settings for a root. A client that cannot be asked has the defaults. */
export async function settingsFor(environment: Environment, rootUri: string | undefined): Promise<Settings> {
  const values = await askEditor(environment, rootUri);
  const options: Settings['options'] = {};
  for (const [key, defaultValue] of Object.entries<unknown>(DEFAULT_OPTIONS)) {
    const value = values[key] ?? defaultValue;
    if (!isDeepStrictEqual(value, defaultValue)) options[key] = value;
  }
  return {
    reportsClosedFiles: values.scope === 'workspace',
    reworded: values.reworded !== false,
    history: values.history !== false,
    options,
  };
}
