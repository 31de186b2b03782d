import { Converter } from 'opencc-js/cn2t';
import { scriptOf, toSimplified } from '../text/simplified';

let toTraditional: ((text: string) => string) | undefined;

/**
 * Chinese in the characters, Simplified or Traditional, of another text. Give it whole sentences, since a Traditional
 * form depends on the word: 发 is 發 in 发送 and 髮 in 头发. Its length does not change.
 */
export function inScriptOf(other: string, text: string): string {
  if (scriptOf(other) !== 'traditional') return toSimplified(text);
  toTraditional ??= Converter({ from: 'cn', to: 'tw' });
  // A form outside the basic plane would be longer, so a run that has one stays as it is.
  const convertRun = (run: string): string => {
    const converted = toTraditional?.(run);
    return converted?.length === run.length ? converted : run;
  };
  return text.replace(/\p{sc=Han}+/gu, convertRun);
}
