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

/** Some clients send their settings without being asked, as all of them or as the one section. */
function sectionOf(pushed: unknown): object {
  const all: Record<string, unknown> = { ...(pushed as object | null) };
  return (all[SETTINGS_SECTION] as object | undefined) ?? all;
}

async function askEditor(
  { connection, client, pushed }: Environment,
  scopeUri?: string,
): Promise<Record<string, unknown>> {
  const canBeAsked = client.workspace?.configuration === true;
  const item = { scopeUri, section: SETTINGS_SECTION };
  const asked: unknown = canBeAsked ? await connection.workspace.getConfiguration(item) : undefined;
  return { ...((asked as object | null | undefined) ?? sectionOf(pushed.settings)) };
}

/** The editor's settings for a root. */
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
