/** Lines up columns in a terminal, where a Chinese character is two wide. */
import stringWidth from 'string-width';

function spacesToFill(text: string, width: number): string {
  return ' '.repeat(Math.max(width - stringWidth(text), 0));
}

export function alignLeft(text: string, width: number): string {
  return text + spacesToFill(text, width);
}

export function alignRight(text: string, width: number): string {
  return spacesToFill(text, width) + text;
}
