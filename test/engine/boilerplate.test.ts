import { describe, expect, it } from 'vitest';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { Boilerplate } from '../../src/engine/index/boilerplate';
import { DuplicateIndex } from '../../src/engine/index/duplicate-index';
import { DEFAULT_MATCH_SETTINGS } from '../../src/engine/matching/settings';
import { findingsIn, textAt } from '../support/in-memory';
import { KEYS, NETWORK, P } from '../support/samples';

const CLAUSE = '承包人应当在汛期来临之前完成全部泵站的检修，并在每次暴雨过后十二小时内向管理处提交书面巡查记录。';
const ANSWER = '我们的两支抢修队常年驻在河口镇，配有移动发电车和潜水泵，最远的站点半小时也能赶到。';
const OTHER_ANSWER = '本单位已给各处闸门装上液位传感器，数据直接上传云端，手机随时可以查看当天情况。';
const BORROWING = { minPassage: 8, shortestRun: 8 };

function check(tender: string, a: string, b: string, settings = {}) {
  const boilerplate = new Boilerplate(DEFAULT_MATCH_SETTINGS);
  boilerplate.add(tender, markdown);
  const index = new DuplicateIndex({ ...DEFAULT_MATCH_SETTINGS, ...settings }, { boilerplate });
  index.set('a.md', a, markdown);
  index.set('b.md', b, markdown);
  const document = index.document('a.md')!;
  return {
    shared: findingsIn(index, 'a.md').map(({ place }) => textAt(place)),
    masked: document.masked.map((span) => document.source(span)),
  };
}

describe.each([
  ['in an ordinary scan', {}],
  ['down to one sentence', BORROWING],
])('quoted boilerplate %s', (_, settings) => {
  it('is not shared by two paragraphs that each have their own answer', () => {
    expect(check(CLAUSE, CLAUSE + ANSWER, CLAUSE + OTHER_ANSWER, settings)).toEqual({ shared: [], masked: [CLAUSE] });
  });

  it('leaves a copied answer to be found, without the clause', () => {
    expect(check(CLAUSE, CLAUSE + ANSWER, CLAUSE + ANSWER, settings).shared).toEqual([ANSWER]);
  });

  it('parts the text before it from the text after it', () => {
    const text = `${KEYS} ${P} ${NETWORK}`;
    expect(check(P, text, text, settings).shared.map((each) => each.trim())).toEqual([KEYS, NETWORK]);
  });

  it('is masked with a changed value in it', () => {
    const promise = CLAUSE.replace('十二', '六');
    expect(check(CLAUSE, promise + ANSWER, promise + OTHER_ANSWER, settings).masked).toEqual([promise]);
  });

  it('is masked where one sentence of a long clause is quoted', () => {
    const [sentence] = P.split(/(?<=\. )/);
    expect(check(`${P} ${NETWORK}`, sentence + KEYS, sentence, settings).masked).toEqual([sentence]);
  });

  it('is masked each time that a paragraph quotes it', () => {
    expect(check(CLAUSE, CLAUSE + ANSWER + CLAUSE, '', settings).masked).toEqual([CLAUSE, CLAUSE]);
  });

  it('is masked in a copy with an edit every few words', () => {
    const edited = P.replace('server', 'host').replace('data', 'main').replace('index', 'log').replace('keep', 'hold');
    expect(check(P, edited, edited, settings).shared).toEqual([]);
  });

  it('is not a phrase that the two happen to have in common', () => {
    expect(check(P, `${KEYS} Then copy the data folder.`, '', settings).masked).toEqual([]);
  });
});

describe('boilerplate of short lines', () => {
  const FORM = ['投标人名称', '法定代表人签字', '统一社会信用代码', '开户银行及账号'];

  it('is masked in a form that is filled in', () => {
    const filled = FORM.join('\n\n');
    expect(check(FORM.toReversed().join('\n\n'), filled, filled, BORROWING)).toEqual({ shared: [], masked: FORM });
  });

  it('is masked in a table of single words', () => {
    const table = '| Item | Count |\n|-|-|\n| Pump | 4 |\n| Valve | 12 |\n| Hose | 30 |\n| Clamp | 60 |';
    expect(check(table, table, table, BORROWING).shared).toEqual([]);
  });

  it('leaves no run of the stock words before each clause', () => {
    const bid = Array.from({ length: 10 }, () => `我方完全响应：${CLAUSE}`).join('\n\n');
    expect(check(CLAUSE, bid, bid, BORROWING).shared).toEqual([]);
  });
});
