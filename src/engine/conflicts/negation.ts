import { anyOf } from '../text/patterns';

const ENGLISH = ['\\b(?:cannot|not|no|never|without)\\b', "\\b[a-z]+n['’]t\\b"];

/** The exceptions are words that deny nothing, such as 不同 (different), 无论 (whatever) and 未来 (future). */
const CHINESE = [
  '不(?![同过仅断久少错管论但然停])',
  '[没沒]有?',
  '[无無](?![论論])法?',
  '禁止',
  '严禁',
  '未(?!来)',
  '勿',
];

export const NEGATION = new RegExp(anyOf(...ENGLISH, ...CHINESE), 'gi');
