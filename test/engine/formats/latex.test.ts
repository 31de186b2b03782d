import { describe, expect, it } from 'vitest';
import { latex } from '../../../src/engine/formats/latex/latex';
import { findingsIn, indexOf } from '../../support/in-memory';
import { merged } from '../../support/merging';
import { P } from '../../support/samples';
import { shownIn } from './shown';

const shown = (text: string) => shownIn(latex, text);

describe('a false condition', () => {
  it.each([
    ['between paragraphs', 'One\n\\iffalse\nOld\n\nOlder\n\\fi\nTwo', ['One', 'Two']],
    ['in a sentence', 'One \\iffalse old \\fi two', ['One two']],
    ['with another in it', '\\iffalse \\ifx\\a\\b a \\else b \\fi $a \\iff b$ % \\fi\n old \\fi One', ['One']],
    ['up to its other branch', '\\iffalse old \\else new \\fi', ['new']],
  ])('is hidden %s', (_, text, expected) => {
    expect(shown(text)).toEqual(expected);
  });

  it('hides nothing if it never ends', () => {
    expect(shown('\\iffalse One\n\nTwo')).toEqual(['One', 'Two']);
  });

  it('hides nothing where it only defines a switch', () => {
    expect(shown('\\let\\ifdraft\\iffalse One \\ifdraft\\fi')).toEqual(['One']);
  });

  it('stays in its place through an edit, and gives nothing to a copy', () => {
    const page = (text: string) => text.replace('keep', '\\iffalse never \\fi keep');
    const changed = `${P.replace('30', '60')} \\iffalse Draft. \\fi`;
    expect(merged({ stale: page(P), stalePath: 'a.tex', changed, changedPath: 'b.tex' })).toBe(
      page(P.replace('30', '60')),
    );
  });
});

it.each([
  ['\\SI{2}{\\kilo\\gram}', '2 kg'],
  ['\\qty[mode=text]{9.8}{\\metre\\per\\second}', '9.8 m/s'],
  ['\\SIrange{2}{5}{\\celsius}', '2 to 5 °C'],
  ['$1{,}000$', '1000'],
  ['$p < 0.05$', '0.05'],
  ['$95\\%$', '95%'],
  ['\\(5\\,\\mathrm{mg}\\)', '5 mg'],
  ['a $x_1 + y^2$ b', 'a b'],
  ['steps 1--3', 'steps 1–3'],
  ['\\hyperref[sec:a]{the guide}', 'the guide'],
  ['\\href{https://example.com/a%20b}{the guide}', 'the guide'],
  ['\\multicolumn{2}{c}{Both}', 'Both'],
  ['\\Large \\OpenCL{} on \\GPUs, \\eg \\Mine{this}', 'OpenCL on GPUs, e.g. this'],
  ['\\unknown[width=3cm]{one}', 'one'],
  ['\\unknown{one}{two}', 'one two'],
  ['\\acp{CPU}\\indexsee{chip}{CPU}', 'CPUs'],
  ['one\\\\[2pt]two', 'one two'],
])('shows %s as %s', (source, expected) => {
  expect(shown(source)).toEqual([expected]);
});

it('reads the caption of an algorithm, and not its steps', () => {
  const steps = '\\begin{algorithmic}\\State swap\\end{algorithmic}';
  expect(shown(`\\begin{algorithm}\\caption{Sorting}${steps}\\end{algorithm}`)).toEqual(['Sorting']);
});

it('reads a sentence that is the argument of an unknown environment', () => {
  expect(shown('\\begin{aside}{3cm}{Keep it dry at all times}Why\\end{aside}')).toEqual([
    'Keep it dry at all times',
    'Why',
  ]);
});

it.each([
  ['\\SI{2}{\\gram}', '\\SI{2}{\\kilo\\gram}'],
  ['\\qty{2}{g}', '\\qty{2}{kg}'],
  ['$2$\\,g', '$2$\\,kg'],
  ['$250$~g', '$400$~g'],
])('finds a conflict between %s and %s', (a, b) => {
  const page = (amount: string) => `${P} The spare disk weighs ${amount} in its box.`;
  const [finding] = findingsIn(indexOf({ 'a.tex': page(a), 'b.tex': page(b) }), 'a.tex');
  expect(finding.matches[0].conflicts).toHaveLength(1);
});
