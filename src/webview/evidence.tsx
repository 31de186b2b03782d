import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import type { Evidence, MetricName, Side, Sides } from '../protocol/panel';
import { Bar } from './bar';
import { Disclosure } from './disclosure';
import { unitsName } from './metric-labels';
import { percent } from './numbers';

const SIDES = ['a', 'b'] as const;
const OTHER_SIDE = { a: 'b', b: 'a' } as const;
const TOPIC_METHODS = ['lda', 'plsa'] as const;

/** A line for text A and a line for text B. */
function BothSides({ render }: { render: (side: Side) => ComponentChildren }): JSX.Element {
  return (
    <>
      {SIDES.map((side) => (
        <div class="listed">
          <b>{side.toUpperCase()}</b> {render(side)}
        </div>
      ))}
    </>
  );
}

/** Those of the items that are `shared` are highlighted. */
function Chips({ items, shared }: { items: string[]; shared: string[] }): JSX.Element {
  if (items.length === 0) return <p class="muted">{t('None')}</p>;
  return (
    <ul class="chips">
      {items.map((item) => (
        <li class={shared.includes(item) ? 'shared' : undefined}>{item}</li>
      ))}
    </ul>
  );
}

function Units({ kind, lists }: { kind: MetricName['units']; lists: Sides<string[]> }): JSX.Element {
  return (
    <Disclosure name={kind} summary={t('Units: {0}', unitsName(kind))}>
      <BothSides render={(side) => <Chips items={lists[side]} shared={lists[OTHER_SIDE[side]]} />} />
    </Disclosure>
  );
}

function WordPairs({ pairs }: { pairs: NonNullable<Evidence['wordPairs']> }): JSX.Element {
  const items = pairs.map(({ a, b, similarity }) => `${a} → ${b} ${similarity.toFixed(2)}`);
  return (
    <Disclosure name="word pairs" summary={t('Words of A, with their nearest in B')}>
      <Chips items={items} shared={[]} />
    </Disclosure>
  );
}

function Simhash({ bits }: { bits: Sides<string> }): JSX.Element {
  const renderBits = (side: Side): JSX.Element => (
    <code class="bits" role="img" aria-label={bits[side]}>
      {Array.from(bits[side], (bit, i) => (
        <span class={bit === bits[OTHER_SIDE[side]][i] ? undefined : 'differs'}>{bit}</span>
      ))}
    </code>
  );
  return (
    <Disclosure name="simhash" summary={t('The 64 simhash bits')}>
      <BothSides render={renderBits} />
    </Disclosure>
  );
}

function TopicShare({ share }: { share: number }): JSX.Element {
  return (
    <>
      <Bar share={share} /> <span class="share">{percent(share)}</span>
    </>
  );
}

function TopicMix({ method, topics }: { method: string; topics: Evidence['topics']['lda'] }): JSX.Element | null {
  if (!topics) return null;
  return (
    <Disclosure name={method} summary={t('Topic mix: {0}', method.toUpperCase())}>
      {topics.map((topic) => (
        <div class="topic">
          <p>{topic.words.join(', ')}</p>
          <BothSides render={(side) => <TopicShare share={topic[side]} />} />
        </div>
      ))}
    </Disclosure>
  );
}

export function EvidenceList({ evidence }: { evidence: Evidence }): JSX.Element {
  const { units, sharedTerms, simhash, wordPairs, topics } = evidence;
  const unitLists = Object.entries(units) as [MetricName['units'], Sides<string[]>][];
  return (
    <section class="evidence" aria-label={t('Evidence')}>
      <h2>{t('Evidence')}</h2>
      <Disclosure name="shared terms" summary={t('Shared terms, rarest first')}>
        <Chips items={sharedTerms} shared={sharedTerms} />
      </Disclosure>
      {unitLists.map(([kind, lists]) => (
        <Units key={kind} kind={kind} lists={lists} />
      ))}
      {wordPairs && <WordPairs pairs={wordPairs} />}
      {simhash && <Simhash bits={simhash} />}
      {TOPIC_METHODS.map((method) => (
        <TopicMix key={method} method={method} topics={topics[method]} />
      ))}
    </section>
  );
}
