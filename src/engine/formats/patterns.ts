/** Builds long regular expressions from named parts. */

type Part = RegExp | string;

function sourceOf(part: Part): string {
  return typeof part === 'string' ? part : part.source;
}

/** The source of a pattern that matches the first of the parts that fits. The parts' own flags are ignored. */
export function anyOf(...parts: Part[]): string {
  return `(?:${parts.map(sourceOf).join('|')})`;
}

/** The source of a pattern that matches the parts one after another. The parts' own flags are ignored. */
export function sequence(...parts: Part[]): string {
  return parts.map((part) => `(?:${sourceOf(part)})`).join('');
}

export function optional(part: Part): string {
  return `(?:${sourceOf(part)})?`;
}

/** The names in a list that white space separates. */
export function namesIn(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** As `anyOf`, for a list that white space separates. */
export function anyNameIn(list: string): string {
  return anyOf(...namesIn(list));
}

/** The named groups of a match. Those that took no part in it are undefined. */
export function groupsOf(match: RegExpExecArray): Partial<Record<string, string>> {
  return match.groups ?? {};
}
