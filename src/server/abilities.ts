/** What a client has said that it can take. It is sent nothing else. */
import {
  type ClientCapabilities,
  type Diagnostic,
  MarkupKind,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver';

/** Whether the server may ask it to make an edit. */
export function appliesEdits({ workspace }: ClientCapabilities): boolean {
  return workspace?.applyEdit === true;
}

/** Whether a quick fix can be more than a command. */
export function takesCodeActions({ textDocument }: ClientCapabilities): boolean {
  return textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
}

export function showsMarkdownHovers({ textDocument }: ClientCapabilities): boolean {
  return textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) ?? false;
}

/** Less the optional parts that the client has not declared. */
export function diagnosticsFor(
  { textDocument }: ClientCapabilities,
  { uri, version, diagnostics }: PublishDiagnosticsParams,
): PublishDiagnosticsParams {
  const { versionSupport, relatedInformation: takesRelated } = textDocument?.publishDiagnostics ?? {};
  const withoutRelated = (diagnostic: Diagnostic): Diagnostic => ({ ...diagnostic, relatedInformation: undefined });
  return {
    uri,
    version: versionSupport ? version : undefined,
    diagnostics: takesRelated ? diagnostics : diagnostics.map(withoutRelated),
  };
}
