import type { JSX } from 'preact';

export function percent(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)}%`;
}

/** Its number always stands beside it, so a screen reader is spared the picture. */
export function Bar({ share, isRough }: { share: number; isRough?: boolean }): JSX.Element {
  return (
    <span class={isRough ? 'bar rough' : 'bar'} aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}
