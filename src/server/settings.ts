import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import { SETTINGS_SECTION } from '../protocol/messages';
import { DEFAULT_OPTIONS } from '../config/options';

export interface Settings {
  reportsClosedFiles: boolean;
  reworded: boolean;
  /** The settings that are also keys of the config file, where they differ from the default. Not yet validated. */
  options: Record<string, unknown>;
}

/** The editor's settings for a root. A client that cannot be asked has the defaults. */
export async function settingsFor(
  scopeUri: string | undefined,
  connection: Connection,
  client: ClientCapabilities,
): Promise<Settings> {
  const section: unknown =
    client.workspace?.configuration &&
    (await connection.workspace.getConfiguration({ scopeUri, section: SETTINGS_SECTION }));
  const values = { ...(section as Record<string, unknown> | undefined) };
  const changed = Object.entries(DEFAULT_OPTIONS).filter(
    ([key, usual]) => JSON.stringify(values[key] ?? usual) !== JSON.stringify(usual),
  );
  return {
    reportsClosedFiles: values.scope === 'workspace',
    reworded: values.reworded !== false,
    options: Object.fromEntries(changed.map(([key]) => [key, values[key]])),
  };
}
