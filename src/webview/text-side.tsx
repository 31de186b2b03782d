import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { abridge, type PanelSide, type Segment, type Side } from '../protocol/panel';
import { send, sending, useKeptSwitch } from './host';

/** Past this many characters, shared stretches are shortened so that the changes stay in view. */
const MOST_SHOWN = 20_000;

interface SideProps {
  side: Side;
  content: PanelSide;
}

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

/** Where the text is from, and the buttons that take it from elsewhere. */
function Source({ side, content }: SideProps): JSX.Element {
  const name = side.toUpperCase();
  const source = content.source ?? t('Typed text');
  const selectionLabel = t('Use the selection as {0}', name);
  return (
    <>
      {content.canReveal ? (
        <button class="link source" title={t('Go to {0}', source)} onClick={sending({ type: 'reveal', side })}>
          {source}
        </button>
      ) : (
        <span class="source">{source}</span>
      )}
      <button aria-label={selectionLabel} title={selectionLabel} onClick={sending({ type: 'takeSelection', side })}>
        {t('Selection')}
      </button>
      <button aria-label={t('Paste as {0}', name)} onClick={sending({ type: 'paste', side })}>
        {t('Paste')}
      </button>
    </>
  );
}

function Input({ label, text, onType }: { label: string; text: string; onType: (text: string) => void }): JSX.Element {
  // The extension echoes typed text a moment later, which must not undo what was typed since.
  const [typed, setTyped] = useState<string>();
  const onInput = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    setTyped(currentTarget.value);
    onType(currentTarget.value);
  };
  const onBlur = (): void => {
    setTyped(undefined);
  };
  return <textarea rows={4} aria-label={label} value={typed ?? text} onInput={onInput} onBlur={onBlur} />;
}

/** One of the two texts. It has `segments` once there is a comparison. */
export function TextSide({ side, content, segments }: SideProps & { segments: Segment[] | undefined }): JSX.Element {
  const name = side.toUpperCase();
  const label = t('Text {0}', name);
  const [isEditing, setEditing] = useKeptSwitch(`editing ${side}`);
  const isTypedIn = content.source === undefined;
  const isCompared = segments !== undefined;
  const showsInput = isTypedIn && (isEditing || !isCompared);
  const showsText = isCompared || !showsInput;
  const editAs = (text: string): void => {
    setEditing(true);
    send({ type: 'type', side, text });
  };
  const startEditing = (): void => {
    editAs(content.text);
  };
  const stopEditing = (): void => {
    setEditing(false);
  };
  return (
    <section class={`side ${side}`} aria-label={label}>
      <div class="side-heading">
        <h2>{name}</h2>
        <Source side={side} content={content} />
        {showsInput && isCompared && <button onClick={stopEditing}>{t('Done')}</button>}
        {!showsInput && (
          <button aria-label={t('Edit text {0}', name)} onClick={startEditing}>
            {t('Edit')}
          </button>
        )}
      </div>
      {showsInput && <Input label={label} text={content.text} onType={editAs} />}
      {showsText && <Marked side={side} segments={segments ?? [{ text: content.text, state: 'shared' }]} />}
    </section>
  );
}
