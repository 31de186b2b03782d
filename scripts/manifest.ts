/** Writes the config's JSON Schema and the manifest's settings from the one definition of the options. */
import { readFileSync, writeFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { DEFAULT_OPTIONS } from '../src/config/options';
import { configFileSchema } from '../src/config/schema';

type Json = Record<string, unknown>;

interface Manifest {
  contributes: { configuration: { properties: Json } };
}

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, 'utf8'));
}

function writeJson(path: string, value: unknown): void {
  writeFileSync(path, `${JSON.stringify(value, undefined, 2)}\n`);
}

/** Gives each option a setting in the manifest, and the setting its English description. */
function writeSettings(properties: Record<string, Json>): void {
  const manifest = readJson('package.json') as Manifest;
  const english = readJson('package.nls.json') as Json;
  const settings = manifest.contributes.configuration.properties;
  for (const key of Object.keys(DEFAULT_OPTIONS)) {
    english[`setting.${key}`] = properties[key].description;
    settings[`duplens.${key}`] = { ...properties[key], description: `%setting.${key}%`, scope: 'resource' };
  }
  writeJson('package.json', manifest);
  writeJson('package.nls.json', english);
}

const schema = z.toJSONSchema(configFileSchema, { target: 'draft-7' });
const properties = schema.properties as Record<string, Json>;
for (const [key, value] of Object.entries(DEFAULT_OPTIONS)) properties[key].default = value;

writeJson('media/duplens.schema.json', {
  ...schema,
  title: 'DupLens config',
  allowComments: true,
  allowTrailingCommas: true,
});
writeSettings(properties);
