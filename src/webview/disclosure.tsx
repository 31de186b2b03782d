import type { ComponentChildren, JSX } from 'preact';
import { useKeptSwitch } from './host';

interface Props {
  name: string;
  summary: ComponentChildren;
  children: ComponentChildren;
  class?: string;
}

/** A part that opens on demand, and stays as it was left. */
export function Disclosure({ name, summary, children, class: style }: Props): JSX.Element {
  const [isOpen, setOpen] = useKeptSwitch(name);
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    setOpen(currentTarget.open);
  };
  return (
    <details class={style} open={isOpen} onToggle={onToggle}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
