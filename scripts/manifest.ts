/** Writes the config's JSON Schema and the manifest's settings from the one definition of the options. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { DEFAULT_OPTIONS } from '../src/config/options';
import { configFileSchema } from '../src/config/schema';

type Json = Record<string, unknown>;

function writeJson(path: string, value: unknown): void {
  writeFileSync(path, `${JSON.stringify(value, undefined, 2)}\n`);
}

const schema = z.toJSONSchema(configFileSchema, { target: 'draft-7' });
const properties = schema.properties as Record<string, Json>;
for (const [key, value] of Object.entries(DEFAULT_OPTIONS)) properties[key].default = value;
mkdirSync('media', { recursive: true });
writeJson('media/duplens.schema.json', {
  ...schema,
  title: 'DupLens config',
  allowComments: true,
  allowTrailingCommas: true,
});

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as {
  contributes: { configuration: { properties: Json } };
};
const english = JSON.parse(readFileSync('package.nls.json', 'utf8')) as Json;
for (const key of Object.keys(DEFAULT_OPTIONS)) {
  english[`setting.${key}`] = properties[key].description;
  manifest.contributes.configuration.properties[`duplens.${key}`] = {
    ...properties[key],
    description: `%setting.${key}%`,
    scope: 'resource',
  };
}
writeJson('package.json', manifest);
writeJson('package.nls.json', english);
