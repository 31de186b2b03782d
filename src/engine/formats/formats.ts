import type { Format } from './format';
import { markdown, mdx } from './markdown/markdown';
import { plainText } from './plain-text';

export const FORMATS: readonly Format[] = [markdown, mdx, plainText];

/** The format that a file's name ending stands for, in any letter case. */
export function formatOfPath(path: string): Format | undefined {
  const extension = path.slice(path.lastIndexOf('.')).toLowerCase();
  return FORMATS.find((format) => format.extensions.includes(extension));
}

export function formatOfLanguage(languageId: string): Format | undefined {
  return FORMATS.find((format) => format.languageIds.includes(languageId));
}

export function formatNamed(name: string): Format | undefined {
  return FORMATS.find((format) => format.name === name);
}
