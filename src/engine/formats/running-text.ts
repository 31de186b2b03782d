import { anyOf } from './patterns';

const FIVE_WORDS = /(?:\p{L}{1,30}[,.;:]? ){4}\p{L}/u;
const EIGHT_HAN_CHARACTERS = /\p{sc=Han}{8}/u;
const RUNNING_TEXT = new RegExp(anyOf(FIVE_WORDS, EIGHT_HAN_CHARACTERS), 'u');

/** Whether the argument of some unknown markup is a sentence, and not a name, a signature or a setting. */
export function isRunningText(source: string): boolean {
  return RUNNING_TEXT.test(source);
}
