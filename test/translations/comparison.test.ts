import { describe, expect, it } from 'vitest';
import { compareTranslation } from '../../src/engine/translations/comparison';
import { code, differencesOf, documentsOf, GUIDE, GUIDE_ZH, page, table, withoutLastSection } from './pages';

const inSection = (source: string, translation: string) =>
  differencesOf(page('# Larder', source), page('# Larder', translation));

describe('a value that differs', () => {
  it.each([
    ['Copies are kept for 30 days.', '副本保留 60 天。', '30 ≠ 60'],
    ['Copies are kept for 30 days.', 'Kopien bleiben 45 Tage erhalten.', '30 ≠ 45'],
    ['It holds 100 jars.', 'Es fasst 1000 Gläser.', '100 ≠ 1000'],
    ['It needs Python 3.8 or later.', 'Требуется Python 3.6 или новее.', '3.8 ≠ 3.6'],
    ['Install v2.4.1 first.', 'まず v2.3.0 をインストールします。', '2.4.1 ≠ 2.3.0'],
    ['1.5 kg of sugar go into it.', '要放 2.5 千克糖。', '1.5 ≠ 2.5'],
    ['It has been made since the 1990s.', '从 80 年代起就有生产。', '1990 ≠ 80'],
    ['Copies are kept for 30 days [12].', '副本保留 60 天 [14]。', '30 ≠ 60'],
    ['Figure 3 shows 12 jars.', 'Abbildung 3 zeigt 15 Gläser.', '12 ≠ 15'],
    ['The level is in [0, 100].', '级别的范围是 [0, 200]。', '100 ≠ 200'],
    ['It holds 10<sup>2</sup> jars.', '可以放 10<sup>4</sup> 个罐子。', '2 ≠ 4'],
    ['The default is `true`.', '기본값은 `false`입니다.', 'true ≠ false'],
    ['Open `localhost:8000` to see it.', 'Abre `localhost:8080` para verlo.', 'localhost:8000 ≠ localhost:8080'],
    [code('port: 8080 # the port', 'host: a'), code('port: 9090 # 端口', 'host: a'), '8080 ≠ 9090'],
  ])('is found between %j and %j', (source, translation, conflict) => {
    expect(inSection(source, translation)).toEqual([conflict]);
  });

  it('is found in the row with the same key, wherever that stands', () => {
    const source = table('Name | Default', 'timeout | 3', 'retries | 5', 'port | 80');
    const translation = table('名称 | 默认值', 'port | 80', 'retries | 5', 'timeout | 1000');
    expect(inSection(source, translation)).toEqual(['3 ≠ 1000']);
  });

  it('is found in reStructuredText', () => {
    const source = page('Larder\n======', 'Copies are kept for 30 days.');
    expect(differencesOf(source, page('Larder\n======', '副本保留 60 天。'), 'rst')).toEqual(['30 ≠ 60']);
  });

  it.each([
    ['md', '$p = N$'],
    ['tex', '$p = N$'],
    ['tex', String.raw`\(p = N\)`],
    ['rst', ':math:`p = N`'],
    ['adoc', 'stem:[p = N]'],
    ['html', '<code>p = N</code>'],
  ])('is found in %s, within %s', (ending, pattern) => {
    const source = page(`The test passes at ${pattern.replace('N', '0.05')} or less.`);
    const translation = page(`在 ${pattern.replace('N', '0.03')} 以下时通过检验。`);
    expect(differencesOf(source, translation, ending)).toEqual([expect.stringMatching(/0\.05 ≠ .*0\.03/)]);
  });

  it('is told twice for a line of code that has two', () => {
    expect(inSection(code('jam>=2.7,<3.0'), code('jam>=1.2,<2.0'))).toEqual(['2.7 ≠ 1.2', '3.0 ≠ 2.0']);
  });
});

describe('no difference', () => {
  it.each([
    ['a decimal comma', 'It weighs 1.5 kg.', 'Es wiegt 1,5 kg.'],
    ['a point between thousands', 'It holds 1,000 jars.', 'Es fasst 1.000 Gläser.'],
    ['a space between thousands', 'It holds 12,500 jars.', 'Il contient 12 500 pots.'],
    ['Chinese numerals', 'It holds 1000 jars.', '可以放一千个罐子。'],
    ['another scale', 'It holds 1.5 million jars.', '可以放 150 万个罐子。'],
    ['a scale of another language', 'It holds 1 billion jars.', '병 10억 개를 담을 수 있습니다.'],
    ['numbers that each side spells', 'Wait 1 day, and try two times.', '等待一天，然后尝试 2 次。'],
    ['another unit', 'Wait for 2 hours.', 'Warten Sie 120 Minuten.'],
    ['another clock', 'It starts at 3 pm.', 'Es beginnt um 15 Uhr.'],
    ['a decimal number that comes first', '18.2 Jam and Jelly, in "The Larder"', '《食品柜》中的 18.2 果酱和果冻'],
    ['the number of a figure', 'The jar is shown in Figure 3.', '罐子如图 4 所示。'],
    ['the number of a section', 'Jam is made in Section 5.1.', 'Marmelade wird in Abschnitt 5.2 gekocht.'],
    ['the number of a citation', 'Sugar keeps fruit well [12].', '糖可以很好地保存水果 [14]。'],
    ['steps that are counted differently', '(3) Wash the jars well.', '（4）把罐子洗干净。'],
    ['a decade without its century', 'It has been made since the 1990s.', '从 90 年代起就有生产。'],
    ['a decade with its century', "It has been made since the '90s.", 'Produziert seit den 1990ern.'],
    ['a date', 'It came out on 2024-03-05.', 'Es erschien am 05.03.2024.'],
    ['a localised link', 'See [the guide](https://example.org/en/12).', '参见[指南](https://example.org/zh/47)。'],
    ['a translated example', 'Name it `my_pantry`.', 'Llámala `mi_despensa`.'],
    ['a translated comment', code('wait(5) # 2 tries'), code('wait(5) # 3 次')],
    ['a translated string', code('say("Hello")', 'wait(5)'), code('say("你好")', 'wait(5)')],
    ['what a program printed', code('10:00:01 took 12 ms'), code('10:00:01 took 15 ms')],
    ['a format in a cell', table('Name | Most', 'jars | 1,000'), table('Name | Höchstens', 'jars | 1.000')],
    ['a label in a cell', table('Name | Text', 'ok | `Confirm`'), table('Name | Text', 'ok | `Weiter`')],
    ['columns in another order', table('Name | Least | Most', 'jars | 1 | 9'), table('名 | 多 | 少', 'jars | 9 | 1')],
    [
      'a table that became a list',
      table('Name | Use', 'Host | The server', 'Port | Its port'),
      '- 主机：服务器\n- 端口：它的端口',
    ],
    [
      'two items in one',
      '- Wash the jars well.\n- Dry them in the sun.',
      '- 把罐子好好地洗干净，然后放在太阳下面晒干。',
    ],
  ])('is made by %s', (_, source, translation) => {
    expect(inSection(source, translation)).toEqual([]);
  });

  it.each([
    ['html', '<p>Boil it<a href="#n"><sup class="note">[N]</sup></a> for D minutes.</p>'],
    ['html', '<p>Boil it<sup><a href="#n">N</a></sup> for D minutes.</p>'],
    ['html', '<p>Boil it<a href="#n"><sup>N</sup></a> for D minutes.</p>'],
    ['rst', 'Boil it [N]_ for D minutes.'],
    ['tex', String.raw`Boil it \vspace{Nmm} for D minutes.`],
    ['adoc', 'Boil it image:pot.png[A pot, width=N] for D minutes.'],
  ])('is made by a number that only the markup of %s has, in %j', (ending, pattern) => {
    const written = (inMarkup: string, inProse: string) => page(pattern.replace('N', inMarkup).replace('D', inProse));
    expect(differencesOf(written('19', '30'), written('18', '30'), ending)).toEqual([]);
    expect(differencesOf(written('19', '30'), written('18', '45'), ending)).toEqual(['30 ≠ 45']);
  });

  it('is made by a note of the translator', () => {
    expect(differencesOf(GUIDE, GUIDE_ZH.replace('## 备份\n', '## 备份\n\n> 译注：本节写于 2021 年。\n'))).toEqual([]);
  });

  it('is made by a section that has moved', () => {
    const [top, backups, sharing] = GUIDE_ZH.split('## ');
    expect(differencesOf(GUIDE, [top, `${sharing}\n`, backups].join('## '))).toEqual([]);
  });

  it('is made by a heading that was dropped, if its text is there', () => {
    expect(differencesOf(GUIDE, GUIDE_ZH.replace('## 共享\n\n', ''))).toEqual([]);
  });
});

describe('what is missing', () => {
  it('may be a section', () => {
    expect(differencesOf(GUIDE, withoutLastSection(GUIDE_ZH))).toEqual(['section: Sharing']);
  });

  it('is told by its anchor among sections that look alike', () => {
    const sections = (text: string, ...anchors: string[]) => anchors.flatMap((id) => [`## ${text} { #${id} }`, text]);
    const source = page('## Jam { #jam }', 'Boil it.', '## Tea { #tea }', 'Brew it.', '## Ham { #ham }', 'Cure it.');
    expect(differencesOf(source, page(...sections('做法', 'jam', 'ham')))).toEqual([
      expect.stringMatching(/^section: Tea/),
    ]);
  });

  it('may be a row', () => {
    const source = table('Name | Use', 'host | The server', 'max_size | The limit', 'port | Its port');
    expect(inSection(source, table('名称 | 用途', 'host | 服务器', 'port | 端口'))).toEqual(['row: max_size']);
  });

  it('may be the newest item of a list, and the others are not held against it', () => {
    const source = '- Version 0.9.0 is out.\n- Version 0.6.0 is out.';
    expect(inSection(source, '- 0.6.0 版本已经发布。')).toEqual(['item: Version 0.9.0 is out.']);
  });

  it('is every section, for an empty translation', () => {
    expect(differencesOf(GUIDE, '')).toEqual(['section: Larder', 'section: Backups', 'section: Sharing']);
  });
});

it('compares two versions of a pair of pages once', () => {
  const documents = documentsOf(GUIDE, GUIDE_ZH);
  expect(compareTranslation(...documents)).toBe(compareTranslation(...documents));
});
