import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Evidence, Sides } from '../protocol/panel';
import { Bar, percent } from './bar';
import { Disclosure } from './disclosure';
import { unitsName } from './labels';

const SIDES = [
  ['a', 'b'],
  ['b', 'a'],
] as const;

function Chips({ items, shared = items }: { items: string[]; shared?: string[] }): JSX.Element {
  if (items.length === 0) return <p class="muted">{t('None')}</p>;
  return (
    <ul class="chips">
      {items.map((item) => (
        <li class={shared.includes(item) ? 'shared' : undefined}>{item}</li>
      ))}
    </ul>
  );
}

function Bits({ bits }: { bits: Sides<string> }): JSX.Element {
  return (
    <>
      {SIDES.map(([side, other]) => (
        <div class="listed">
          <b>{side.toUpperCase()}</b>
          <code class="bits" role="img" aria-label={bits[side]}>
            {Array.from(bits[side], (bit, i) => (
              <span class={bit === bits[other][i] ? undefined : 'differs'}>{bit}</span>
            ))}
          </code>
        </div>
      ))}
    </>
  );
}

export function EvidenceList({
  evidence: { units, sharedTerms, simhash, wordPairs, topics },
}: {
  evidence: Evidence;
}): JSX.Element {
  return (
    <section class="evidence" aria-label={t('Evidence')}>
      <h2>{t('Evidence')}</h2>
      <Disclosure name="shared terms" summary={t('Shared terms, rarest first')}>
        <Chips items={sharedTerms} />
      </Disclosure>
      {(Object.entries(units) as [keyof Evidence['units'], Sides<string[]>][]).map(([kind, lists]) => (
        <Disclosure key={kind} name={kind} summary={t('Units: {0}', unitsName(kind))}>
          {SIDES.map(([side, other]) => (
            <div class="listed">
              <b>{side.toUpperCase()}</b>
              <Chips items={lists[side]} shared={lists[other]} />
            </div>
          ))}
        </Disclosure>
      ))}
      {wordPairs && (
        <Disclosure name="word pairs" summary={t('Words of A, with their nearest in B')}>
          <Chips items={wordPairs.map(({ a, b, similarity }) => `${a} → ${b} ${similarity.toFixed(2)}`)} shared={[]} />
        </Disclosure>
      )}
      {simhash && (
        <Disclosure name="simhash" summary={t('The 64 simhash bits')}>
          <Bits bits={simhash} />
        </Disclosure>
      )}
      {(['lda', 'plsa'] as const)
        .filter((method) => topics[method])
        .map((method) => (
          <Disclosure key={method} name={method} summary={t('Topic mix: {0}', method.toUpperCase())}>
            {topics[method]?.map((topic) => (
              <div class="topic">
                <p>{topic.words.join(', ')}</p>
                {SIDES.map(([side]) => (
                  <div class="listed">
                    <b>{side.toUpperCase()}</b> <Bar share={topic[side]} />{' '}
                    <span class="share">{percent(topic[side])}</span>
                  </div>
                ))}
              </div>
            ))}
          </Disclosure>
        ))}
    </section>
  );
}
