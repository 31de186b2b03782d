import * as l10n from '@vscode/l10n';
import { render } from 'preact';
import { printable } from '../protocol/markdown';
import type { PanelState, ToPanel } from '../protocol/panel';
import { send } from './host';
import { Panel } from './panel';

/** The users' texts are all over the state, in segments, sentences, conflicts and units. It came as JSON. */
function withPrintableTexts(state: PanelState): PanelState {
  const revive = (_key: string, value: unknown): unknown => (typeof value === 'string' ? printable(value) : value);
  return JSON.parse(JSON.stringify(state), revive) as PanelState;
}

const root = document.createElement('main');
document.body.append(root);
window.addEventListener('message', ({ data }: MessageEvent<ToPanel>) => {
  if ('translations' in data) l10n.config({ contents: data.translations });
  else render(<Panel state={withPrintableTexts(data.state)} />, root);
});
send({ type: 'ready' });
