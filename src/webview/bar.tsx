import type { JSX } from 'preact';

/** It is hidden from screen readers, since its number always stands beside it. */
export function Bar({ share, isRough }: { share: number; isRough?: boolean }): JSX.Element {
  return (
    <span class={isRough ? 'bar rough' : 'bar'} aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}
