import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { SentenceRow } from '../protocol/panel';
import { percent } from './numbers';

function Sentence({ name, text }: { name: string; text: string | undefined }): JSX.Element {
  return (
    <p class="listed">
      <b>{name}</b> {text === undefined ? <i class="muted">{t('No counterpart')}</i> : <span>{text}</span>}
    </p>
  );
}

function Row({ row: { a, b, similarity } }: { row: SentenceRow }): JSX.Element {
  return (
    <li class={similarity === undefined ? undefined : 'paired'}>
      <div class="columns">
        <Sentence name="A" text={a} />
        <Sentence name="B" text={b} />
      </div>
      <span class="share" title={t('Similarity')}>
        {similarity !== undefined && percent(similarity)}
      </span>
    </li>
  );
}

/** Which sentence of B says what each sentence of A does. */
export function SentenceMap({ rows }: { rows: SentenceRow[] }): JSX.Element {
  return (
    <section class="sentences" aria-label={t('Sentence by sentence')}>
      <h2>{t('Sentence by sentence')}</h2>
      <ol tabIndex={0}>
        {rows.map((row) => (
          <Row row={row} />
        ))}
      </ol>
    </section>
  );
}
