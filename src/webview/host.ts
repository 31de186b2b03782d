/** The webview's link to the extension, and what it remembers while it is hidden. */
import { useState } from 'preact/hooks';
import type { FromPanel } from '../protocol/panel';

const api = acquireVsCodeApi<Record<string, boolean | undefined>>();

export function send(message: FromPanel): void {
  api.postMessage(message);
}

/** An event handler that sends a message. */
export function sending(message: FromPanel): () => void {
  return () => {
    send(message);
  };
}

/** A switch that keeps its position when the panel is hidden and shown again. */
export function useKeptSwitch(name: string): [boolean, (isOn: boolean) => void] {
  const [isOn, setOn] = useState(api.getState()?.[name] ?? false);
  const keep = (value: boolean): void => {
    api.setState({ ...api.getState(), [name]: value });
    setOn(value);
  };
  return [isOn, keep];
}
