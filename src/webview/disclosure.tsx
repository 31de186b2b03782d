import type { ComponentChildren, JSX } from 'preact';
import { useKeptSwitch } from './host';

interface Props {
  /** The key under which its state is kept. */
  name: string;
  summary: ComponentChildren;
  children: ComponentChildren;
  class?: string;
}

/** A part that opens on demand, and stays as it was left. */
export function Disclosure({ name, summary, children, class: className }: Props): JSX.Element {
  const [isOpen, setOpen] = useKeptSwitch(name);
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    setOpen(currentTarget.open);
  };
  return (
    <details class={className} open={isOpen} onToggle={onToggle}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
