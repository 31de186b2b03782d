/** Writes the config's JSON Schema and parts of the manifest, from the one definition of the options and formats. */
import { readFileSync, writeFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { DEFAULT_OPTIONS } from '../src/config/options';
import { configFileSchema } from '../src/config/schema';
import { EXTRACTED_FORMATS } from '../src/engine/formats/extracted';
import type { Format } from '../src/engine/formats/format';
import { FORMATS } from '../src/engine/formats/formats';
import { namesIn } from '../src/engine/formats/patterns';

type Json = Record<string, unknown>;

interface Manifest {
  activationEvents: string[];
  contributes: {
    configuration: { properties: Record<string, Json> };
    keybindings: { when: string }[];
    menus: Record<string, { command?: string; when?: string }[]>;
  };
}

/** The order of the Settings editor: what is checked, how strictly, and then what few people need. */
const ORDER_OF_USE = namesIn(`
  exclude include threshold minLength severity scope layout history reworded meaning model boilerplate isolated formats
  encoding minPassage stopWords userDictionary vectors maxVectorWords classifier lsaDimensions topics`);

const ENDING_CONDITION = /resourceExtname =~ \S+\/i/;
const LANGUAGE_CONDITION = /editorLangId =~ \S+/;

/** Without a number for each, the editor lists the settings by their names. */
function inOrderOfUse(settings: Record<string, Json>): Record<string, Json> {
  const keys = ORDER_OF_USE.map((name) => `duplens.${name}`).filter((key) => key in settings);
  const unplaced = Object.keys(settings).filter((key) => !keys.includes(key));
  if (unplaced.length > 0) throw new Error(`ORDER_OF_USE lacks ${unplaced.join(', ')}.`);
  return Object.fromEntries(keys.map((key, order) => [key, { ...settings[key], order }]));
}

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, 'utf8'));
}

function writeJson(path: string, value: unknown): void {
  writeFileSync(path, `${JSON.stringify(value, undefined, 2)}\n`);
}

/** A condition that holds for a file of one of some formats. */
function hasEndingOf(formats: readonly Format[]): string {
  const endings = formats
    .flatMap(({ extensions }) => extensions)
    .map((ending) => ending.slice(ending.lastIndexOf('.') + 1));
  return `resourceExtname =~ /^\\.(${[...new Set(endings)].join('|')})$/i`;
}

/** Has each format start the extension, and get its keys, and its commands in the Explorer. */
function writeFormats(): void {
  const manifest = readJson('package.json') as Manifest;
  const languages = FORMATS.flatMap(({ languageIds }) => languageIds);
  const languageEvents = languages.map((id) => `onLanguage:${id}`);
  const otherEvents = manifest.activationEvents.filter((event) => !event.startsWith('onLanguage:'));
  manifest.activationEvents = [...languageEvents, ...otherEvents];
  for (const item of manifest.contributes.menus['explorer/context']) {
    const formats = item.command === 'duplens.openAsText' ? EXTRACTED_FORMATS : FORMATS;
    item.when &&= item.when.replace(ENDING_CONDITION, () => hasEndingOf(formats));
  }
  for (const binding of manifest.contributes.keybindings) {
    binding.when = binding.when.replace(LANGUAGE_CONDITION, () => `editorLangId =~ /^(${languages.join('|')})$/`);
  }
  writeJson('package.json', manifest);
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
  manifest.contributes.configuration.properties = inOrderOfUse(settings);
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
writeFormats();
