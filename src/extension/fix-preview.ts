/** Shows what a fix would change, beside the text, and applies it with one press. */
import { escapeUTF8 } from 'entities/escape';
import { env, l10n, ViewColumn, type WebviewPanel, window } from 'vscode';
import type { FixPreview, PreviewedCopy, PreviewPart } from '../protocol/fix-preview';
import { printable } from '../protocol/markdown';

const PREVIEW_VIEW = 'duplens.fixPreview';

const TAGS: Record<PreviewPart['state'], string> = { unchanged: 'span', removed: 'del', added: 'ins' };

const STYLE = `
header { position: sticky; top: 0; padding: 12px 0; background: var(--vscode-editor-background); }
h1 { margin: 0 0 10px; font-size: 1.2em; }
h2 { margin: 16px 0 4px; font-size: 1em; overflow-wrap: anywhere; }
button { margin-right: 8px; padding: 5px 14px; font: inherit; cursor: pointer; border-radius: 2px;
  border: 1px solid var(--vscode-button-border, transparent);
  color: var(--vscode-button-secondaryForeground); background: var(--vscode-button-secondaryBackground); }
button:focus { outline: 1px solid var(--vscode-focusBorder); outline-offset: 2px; }
#apply { color: var(--vscode-button-foreground); background: var(--vscode-button-background); }
.source { margin: 0; font-family: var(--vscode-editor-font-family); line-height: 1.6;
  white-space: pre-wrap; overflow-wrap: anywhere; }
del { background: var(--vscode-diffEditor-removedTextBackground);
  outline: 1px dashed var(--vscode-diffEditor-removedTextBorder, transparent); }
ins { background: var(--vscode-diffEditor-insertedTextBackground); font-weight: bold; }
del + ins { margin-left: 0.4ch; }
input { margin: 0 6px 0 0; vertical-align: middle; accent-color: var(--vscode-button-background); }
button:disabled, section:has(input:not(:checked)) .source { opacity: 0.4; }
.skipped { padding-left: 8px; border-left: 3px solid var(--vscode-editorWarning-foreground); }`;

/** The editor may run this while the page is hidden and cannot take the focus. It then focuses the window alone. */
const SCRIPT = `
const editor = acquireVsCodeApi();
const apply = document.getElementById('apply');
const boxes = [...document.querySelectorAll('input')];
const ticked = () => boxes.flatMap((box, index) => (box.checked ? [index] : []));
onchange = () => { apply.disabled = ticked().length === 0; };
apply.onclick = () => editor.postMessage(ticked());
document.getElementById('cancel').onclick = () => editor.postMessage([]);
onkeydown = ({ key }) => { if (key === 'Escape') editor.postMessage([]); };
onfocus = () => { if (document.activeElement === document.body) apply.focus(); };
apply.focus();`;

let shown: WebviewPanel | undefined;

function asHtml(text: string): string {
  return escapeUTF8(printable(text));
}

function sectionOf({ label, parts }: PreviewedCopy): string {
  const source = parts.map(({ state, text }) => `<${TAGS[state]}>${asHtml(text)}</${TAGS[state]}>`).join('');
  const heading = `<h2><label><input type="checkbox" checked>${asHtml(label)}</label></h2>`;
  return `<section>${heading}<p class="source">${source}</p></section>`;
}

function newFileSectionOf({ label, text }: NonNullable<FixPreview['newFile']>): string {
  const heading = `<h2>${asHtml(l10n.t('New file: {0}', label))}</h2>`;
  return `<section>${heading}<p class="source"><ins>${asHtml(text)}</ins></p></section>`;
}

function pageOf({ title, copies, skipped, newFile }: FixPreview): string {
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return `<!DOCTYPE html>
<html lang="${env.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<style nonce="${nonce}">${STYLE}</style>
</head>
<body>
<header>
<h1>${asHtml(title)}</h1>
<button id="apply">${l10n.t('Apply')}</button><button id="cancel">${l10n.t('Cancel')}</button>
</header>
${skipped.map((reason) => `<p class="skipped">${asHtml(reason)}</p>`).join('')}
${newFile ? newFileSectionOf(newFile) : ''}
${copies.map(sectionOf).join('')}
<script nonce="${nonce}">${SCRIPT}</script>
</body>
</html>`;
}

/** Answers with the copies to edit, which are all ticked at first. Closing it, or opening another, cancels it. */
export function previewFix(preview: FixPreview): Promise<number[]> {
  shown?.dispose();
  const options = { enableScripts: true, localResourceRoots: [] };
  const panel = window.createWebviewPanel(PREVIEW_VIEW, l10n.t('Preview of the Fix'), ViewColumn.Beside, options);
  shown = panel;
  panel.webview.html = pageOf(preview);
  return new Promise((resolve) => {
    panel.webview.onDidReceiveMessage((ticked: number[]) => {
      resolve(ticked);
      panel.dispose();
    });
    panel.onDidDispose(() => {
      resolve([]);
    });
  });
}
