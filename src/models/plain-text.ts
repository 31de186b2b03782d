import { proseOf } from '../engine/formats/format';
import { formatNamed } from '../engine/formats/formats';
import type { SourceText } from './requests';

/** A block as a reader sees it. */
export function plainTextOf({ source, format: formatName }: SourceText): string {
  const format = formatNamed(formatName);
  return format ? proseOf(source, format) : source;
}
