import { commands, env, l10n, Uri, type Webview, type WebviewView, type WebviewViewProvider } from 'vscode';
import type { FromPanel, ToPanel } from '../../protocol/panel';
import { showBriefly } from '../prompts';
import { showingFailure } from '../register-command';
import { LOAD_COMMAND, TRAIN_COMMAND } from '../word-vectors';
import { ENABLE_MEANING_COMMAND } from '../meaning';
import type { ComparedPair } from './compared-pair';
import { clipboardText, selectedText } from './sources';

export const PANEL_VIEW = 'duplens.compare';

function post(webview: Webview, message: ToPanel): void {
  void webview.postMessage(message);
}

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
    const listeners = [
      this.#pair.onDidChange(() => {
        if (view.visible) post(webview, { state: this.#pair.state });
      }),
      webview.onDidReceiveMessage((message: FromPanel) => showingFailure(() => this.#handle(message, webview))),
    ];
    view.onDidDispose(() => {
      for (const listener of listeners) listener.dispose();
    });
    webview.options = { enableScripts: true, localResourceRoots: [Uri.joinPath(this.#extension, 'media')] };
    webview.html = this.#page(webview);
  }

  async #handle(message: FromPanel, webview: Webview): Promise<void> {
    const pair = this.#pair;
    switch (message.type) {
      case 'ready':
        post(webview, { translations: l10n.bundle ?? {} });
        post(webview, { state: pair.state });
        break;
      case 'swap':
        pair.set({ a: pair.sides.b, b: pair.sides.a });
        break;
      case 'type':
        pair.set({ [message.side]: pair.sides[message.side].editedTo(message.text) }, { isTyping: true });
        break;
      case 'paste':
      case 'takeSelection': {
        const taken = message.type === 'paste' ? await clipboardText() : selectedText();
        if (taken) pair.set({ [message.side]: taken });
        break;
      }
      case 'reveal':
        await pair.sides[message.side].reveal();
        break;
      case 'loadVectors':
        await commands.executeCommand(LOAD_COMMAND);
        break;
      case 'trainVectors':
        await commands.executeCommand(TRAIN_COMMAND);
        break;
      case 'enableMeaning':
        await commands.executeCommand(ENABLE_MEANING_COMMAND);
        pair.renew();
        break;
      case 'copy':
        await env.clipboard.writeText(message.text);
        showBriefly(l10n.t('Copied the comparison.'));
        break;
    }
  }

  #page(webview: Webview): string {
    const asset = (name: string): string =>
      webview.asWebviewUri(Uri.joinPath(this.#extension, 'media', name)).toString();
    const nonce = crypto.randomUUID();
    const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
    return `<!DOCTYPE html>
<html lang="${env.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="${asset('panel.css')}">
</head>
<body><script nonce="${nonce}" src="${asset('panel.js')}"></script></body>
</html>`;
  }
}
