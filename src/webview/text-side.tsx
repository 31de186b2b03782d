import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { abridge, type PanelSide, type Segment, type Side } from '../protocol/panel';
import { send, sending } from './host';

/** Past this many characters, shared stretches are shortened so that the changes stay in view. */
const MOST_SHOWN = 20_000;

interface SideProps {
  side: Side;
  content: PanelSide;
}

interface EditingProps {
  isEditing: boolean;
  setEditing: (isOn: boolean) => void;
}

interface TextSideProps extends SideProps, EditingProps {
  /** Missing until there is a comparison. */
  segments: Segment[] | undefined;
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
        <span class="source" title={source}>
          {source}
        </span>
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

function Input({ side, content, isEditing, setEditing }: SideProps & EditingProps): JSX.Element {
  // The extension echoes typed text a moment later, which must not undo what was typed since.
  const [typed, setTyped] = useState<string>();
  const input = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (isEditing) input.current?.focus();
  }, [isEditing]);
  const onInput = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    setTyped(currentTarget.value);
    setEditing(true);
    send({ type: 'type', side, text: currentTarget.value });
  };
  const onBlur = (): void => {
    setTyped(undefined);
  };
  const label = t('Text {0}', side.toUpperCase());
  return (
    <textarea ref={input} rows={4} aria-label={label} value={typed ?? content.text} onInput={onInput} onBlur={onBlur} />
  );
}

/** One of the two texts: in an input while it is being written, and otherwise with its differences marked. */
export function TextSide({ side, content, segments, isEditing, setEditing }: TextSideProps): JSX.Element {
  const name = side.toUpperCase();
  const awaitsTyping = content.isTyped && !segments;
  const showsInput = isEditing || awaitsTyping;
  // A text that is taken from elsewhere ends the editing of the one that it replaces.
  useEffect(() => {
    if (isEditing && !content.isTyped) setEditing(false);
  }, [content.source]);
  const toggleEditing = (): void => {
    setEditing(!isEditing);
  };
  // Edit and Done are one button, so that it keeps the focus when the input goes.
  return (
    <section class={`side ${side}`} aria-label={t('Text {0}', name)}>
      <div class="side-heading">
        <h2>{name}</h2>
        <Source side={side} content={content} />
        {!awaitsTyping && (
          <button aria-label={isEditing ? undefined : t('Edit text {0}', name)} onClick={toggleEditing}>
            {isEditing ? t('Done') : t('Edit')}
          </button>
        )}
      </div>
      {showsInput ? (
        <Input side={side} content={content} isEditing={isEditing} setEditing={setEditing} />
      ) : (
        <Marked side={side} segments={segments ?? [{ text: content.text, state: 'shared' }]} />
      )}
    </section>
  );
}
