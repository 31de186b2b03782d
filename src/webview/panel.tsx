import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Comparison, type PanelState, type Segment, type Side, summaryOf } from '../protocol/panel';
import { EvidenceList } from './evidence';
import { send } from './host';
import { toMarkdown } from './markdown';
import { Metrics } from './metrics';
import { SentenceMap } from './sentence-map';
import { TextSide } from './text-side';
import { Verdict } from './verdict';

function CopyButtons({ state, comparison }: { state: PanelState; comparison: Comparison }): JSX.Element {
  const copyMarkdown = (): void => {
    send({ type: 'copy', text: toMarkdown(state, comparison) });
  };
  const copyJson = (): void => {
    send({ type: 'copy', text: JSON.stringify(summaryOf(comparison), undefined, 2) });
  };
  return (
    <footer>
      <button onClick={copyMarkdown}>{t('Copy as Markdown')}</button>
      <button onClick={copyJson}>{t('Copy as JSON')}</button>
    </footer>
  );
}

/** Between two languages every word differs, so marking them would say nothing. */
function hasMarks({ verdict, headline }: Comparison): boolean {
  return verdict !== 'translated' && headline !== 'translated';
}

function markedText(comparison: Comparison, side: Side): Segment[] {
  const segments = comparison.segments[side];
  return hasMarks(comparison) ? segments : segments.map(({ text }) => ({ text, state: 'shared' }));
}

export function Panel({ state }: { state: PanelState }): JSX.Element {
  const { comparison } = state;
  const [editedSide, setEditedSide] = useState<Side>();
  const textSide = (side: Side): JSX.Element => (
    <TextSide
      side={side}
      content={state[side]}
      segments={comparison && markedText(comparison, side)}
      isEditing={editedSide === side}
      setEditing={(isOn) => {
        setEditedSide(isOn ? side : undefined);
      }}
    />
  );
  const swap = (): void => {
    setEditedSide(undefined);
    send({ type: 'swap' });
  };
  return (
    <>
      <Verdict state={state} />
      <div class="columns">
        {textSide('a')}
        {textSide('b')}
      </div>
      <div class="legend">
        {comparison && hasMarks(comparison) && (
          <span class="muted" aria-hidden="true">
            <del>{t('only in A')}</del> <ins>{t('only in B')}</ins> <mark>{t('moved')}</mark>
          </span>
        )}
        <button onClick={swap}>{t('Swap')}</button>
      </div>
      {comparison && (
        <>
          {comparison.sentences && <SentenceMap rows={comparison.sentences} />}
          <Metrics metrics={comparison.metrics} isBusy={state.isBusy} />
          <EvidenceList evidence={comparison.evidence} />
          <CopyButtons state={state} comparison={comparison} />
        </>
      )}
    </>
  );
}
