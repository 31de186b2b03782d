import * as l10n from '@vscode/l10n';
import { render } from 'preact';
import type { ToPanel } from '../protocol/panel';
import { send } from './host';
import { Panel } from './panel';

const root = document.createElement('main');
document.body.append(root);
window.addEventListener('message', ({ data }: MessageEvent<ToPanel>) => {
  if ('translations' in data) l10n.config({ contents: data.translations });
  else render(<Panel state={data.state} />, root);
});
send({ type: 'ready' });
