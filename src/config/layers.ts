/** How the config file and the editor's settings combine. */
import type { Options } from './options';

/** Lists that only leave something out, so that both sources can have their way. */
export const SUMMED_OPTIONS: ReadonlySet<string> = new Set<keyof Options>([
  'exclude',
  'boilerplate',
  'isolated',
  'stopWords',
]);

/** Whether an option's value has keys of its own, as `severity` has. */
export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Those lists add up, and tables combine key by key. Wherever both have a value, the file's stands. */
export function fileOverSettings(file: Partial<Options>, settings: Partial<Options>): Partial<Options> {
  const combined: Record<string, unknown> = { ...settings };
  for (const [key, value] of Object.entries<unknown>(file)) {
    const setting = combined[key];
    if (SUMMED_OPTIONS.has(key) && setting) combined[key] = [setting, value].flat();
    else if (isTable(setting) && isTable(value)) combined[key] = { ...setting, ...value };
    else combined[key] = value;
  }
  return combined;
}
