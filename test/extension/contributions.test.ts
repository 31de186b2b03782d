import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';

describe.each(manifest.contributes.keybindings)('the key for $command', ({ key, when }) => {
  it('avoids Ctrl+Alt, which is AltGr on Windows and belongs to the desktop on Ubuntu', () => {
    for (const press of key.split(' ')) expect(press.split('+')).not.toEqual(expect.arrayContaining(['ctrl', 'alt']));
  });

  it('is bound in documents, and not in code', () => {
    const languages = new RegExp(/editorLangId =~ \/(.+?)\//.exec(when)![1]);
    expect(when).toMatch(/^editorTextFocus && /);
    expect(['markdown', 'latex', 'typescript'].filter((id) => languages.test(id))).toEqual(['markdown', 'latex']);
  });
});

it('installs in version 1.96 of the editor, and is type-checked against that', () => {
  expect(manifest.engines.vscode).toBe('^1.96.0');
  expect(manifest.devDependencies['@types/vscode']).toBe('~1.96');
});
