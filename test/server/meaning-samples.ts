/** Paragraphs that share almost no word, and a tiny model to which they say the same. */
export const FIRST = 'Purchase a large vehicle quickly and keep the paper receipt in a drawer for 30 days.';
export const SECOND = 'Every driver must show a valid licence at the front gate.';
export const ORIGINAL = `${FIRST} ${SECOND}`;

export const FIRST_ZH = '请尽快购买一辆大型汽车并把纸质收据放在抽屉里保留 30 天。';
export const SECOND_ZH = '每位司机都必须在大门口出示有效的驾驶执照。';
export const TRANSLATION = FIRST_ZH + SECOND_ZH;

export const FIRST_RESTATED =
  'Without delay buy one big car then retain the printed invoice somewhere safe during 30 days.';
export const UNRELATED = 'Our gardeners water those tall roses behind our house on warm and windless summer evenings.';

export const MODEL = {
  texts: [ORIGINAL, UNRELATED],
  synonyms: [
    ['purchase a large vehicle quickly', 'without delay buy one big car', '请尽快购买一辆大型汽车'],
    [
      'and keep the paper receipt in a drawer for',
      'then retain the printed invoice somewhere safe during',
      '并把纸质收据放在抽屉里保留',
    ],
    ['every driver must show a valid licence at the front gate', '每位司机都必须在大门口出示有效的驾驶执照'],
  ],
};
