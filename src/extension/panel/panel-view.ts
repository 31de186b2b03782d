import { commands, env, l10n, Uri, type Webview, type WebviewView, type WebviewViewProvider, window } from 'vscode';
import type { FromPanel, ToPanel } from '../../protocol/panel';
import { LOAD_COMMAND, TRAIN_COMMAND } from '../word-vectors';
import type { ComparedPair } from './compared-pair';
import { selectedText } from './selection';
import { TrackedText } from './tracked-text';

export const PANEL_VIEW = 'duplens.compare';

/** Hosts the panel's webview, and carries out what it asks for. */
export class PanelView implements WebviewViewProvider {
  readonly #extension: Uri;
  readonly #pair: ComparedPair;

  constructor(extension: Uri, pair: ComparedPair) {
    this.#extension = extension;
    this.#pair = pair;
  }

  resolveWebviewView(view: WebviewView): void {
    const { webview } = view;
    const post = (message: ToPanel): void => void webview.postMessage(message);
    const listeners = [
      this.#pair.onDidChange(() => {
        if (view.visible) post({ state: this.#pair.state });
      }),
      webview.onDidReceiveMessage((message: FromPanel) => {
        if (message.type !== 'ready') return this.#handle(message);
        post({ translations: l10n.bundle ?? {} });
        post({ state: this.#pair.state });
        return undefined;
      }),
    ];
    view.onDidDispose(() => {
      for (const listener of listeners) listener.dispose();
    });
    webview.options = { enableScripts: true, localResourceRoots: [Uri.joinPath(this.#extension, 'media')] };
    webview.html = this.#page(webview);
  }

  async #handle(message: FromPanel): Promise<void> {
    const pair = this.#pair;
    if (message.type === 'swap') pair.set({ a: pair.sides.b, b: pair.sides.a });
    else if (message.type === 'type') pair.set({ [message.side]: TrackedText.plain(message.text) }, true);
    else if (message.type === 'paste')
      pair.set({ [message.side]: TrackedText.plain(await env.clipboard.readText(), l10n.t('Clipboard')) });
    else if (message.type === 'reveal') await pair.sides[message.side].reveal();
    else if (message.type === 'loadVectors') await commands.executeCommand(LOAD_COMMAND);
    else if (message.type === 'trainVectors')
      await commands
        .executeCommand(TRAIN_COMMAND)
        .then(pair.renew.bind(pair), (error: unknown) => window.showWarningMessage((error as Error).message));
    else if (message.type === 'takeSelection') {
      const selected = selectedText();
      if (selected) pair.set({ [message.side]: selected });
    } else if (message.type === 'copy') {
      await env.clipboard.writeText(message.text);
      window.setStatusBarMessage(l10n.t('Copied the comparison.'), 3000);
    }
  }

  #page(webview: Webview): string {
    const asset = (name: string): string =>
      webview.asWebviewUri(Uri.joinPath(this.#extension, 'media', name)).toString();
    const nonce = crypto.randomUUID();
    return `<!DOCTYPE html>
<html lang="${env.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="${asset('panel.css')}">
</head>
<body><script nonce="${nonce}" src="${asset('panel.js')}"></script></body>
</html>`;
  }
}
