import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { abridge, type PanelSide, type Segment, type Side } from '../protocol/panel';
import { send, useKeptSwitch } from './host';

/** Past this many characters, shared stretches are shortened so that the changes stay in view. */
const MOST_SHOWN = 20_000;

function Marked({ segments, side }: { segments: Segment[]; side: Side }): JSX.Element {
  const Changed = side === 'a' ? 'del' : 'ins';
  return (
    <p class="text" tabIndex={0}>
      {abridge(segments, MOST_SHOWN).map(({ text, state }) => {
        if (state === 'changed') return <Changed>{text}</Changed>;
        return state === 'moved' ? <mark title={t('moved')}>{text}</mark> : text;
      })}
    </p>
  );
}

export function TextSide({
  side,
  content,
  segments,
}: {
  side: Side;
  content: PanelSide;
  segments: Segment[] | undefined;
}): JSX.Element {
  const name = side.toUpperCase();
  const [isEditing, setEditing] = useKeptSwitch(`editing ${side}`);
  // The extension echoes typed text a moment later, which must not undo what was typed since.
  const [typed, setTyped] = useState<string>();
  const isTypedIn = content.source === undefined;
  const showsInput = isTypedIn ? isEditing || !segments : false;
  const ask = (type: 'paste' | 'takeSelection' | 'reveal') => (): void => {
    send({ type, side });
  };
  const type = (text: string): void => {
    setEditing(true);
    send({ type: 'type', side, text });
  };
  return (
    <section class={`side ${side}`} aria-label={t('Text {0}', name)}>
      <div class="side-heading">
        <h2>{name}</h2>
        {content.canReveal ? (
          <button class="link source" title={t('Go to {0}', content.source ?? '')} onClick={ask('reveal')}>
            {content.source}
          </button>
        ) : (
          <span class="source">{content.source ?? t('Typed text')}</span>
        )}
        <button
          aria-label={t('Use the selection as {0}', name)}
          title={t('Use the selection as {0}', name)}
          onClick={ask('takeSelection')}
        >
          {t('Selection')}
        </button>
        <button aria-label={t('Paste as {0}', name)} onClick={ask('paste')}>
          {t('Paste')}
        </button>
        {showsInput && segments && (
          <button
            onClick={() => {
              setEditing(false);
            }}
          >
            {t('Done')}
          </button>
        )}
        {!showsInput && (
          <button
            aria-label={t('Edit text {0}', name)}
            onClick={() => {
              type(content.text);
            }}
          >
            {t('Edit')}
          </button>
        )}
      </div>
      {showsInput && (
        <textarea
          rows={4}
          aria-label={t('Text {0}', name)}
          value={typed ?? content.text}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            type(value);
          }}
          onBlur={() => {
            setTyped(undefined);
          }}
        />
      )}
      {(segments ?? !showsInput) && (
        <Marked side={side} segments={segments ?? [{ text: content.text, state: 'shared' }]} />
      )}
    </section>
  );
}
