import { describe, expect, it } from 'vitest';
import { encodeChange, encodeLike, writeAllOrNone } from '../../src/documents/file-changes';
import { MemoryFileSystem } from '../support/memory-file-system';

function twoChanges() {
  const fileSystem = new MemoryFileSystem({ '/a.md': 'old', '/b.md': 'old' });
  const files = ['/a.md', '/b.md'];
  const changes = files.map((file) => encodeChange({ file, before: 'old', after: 'new' }, fileSystem));
  return { fileSystem, changes, texts: () => files.map((file) => fileSystem.readFile(file).toString()) };
}

describe('writing fixes', () => {
  it('restores the earlier files if a later one cannot be written', () => {
    const { fileSystem, changes, texts } = twoChanges();
    const writeFile = fileSystem.writeFile.bind(fileSystem);
    fileSystem.writeFile = (file, data) => {
      if (file === '/b.md') throw new Error('the disk is full');
      writeFile(file, data);
    };
    expect(() => writeAllOrNone(changes, fileSystem)).toThrow('the disk is full\nNo file was edited.');
    expect(texts()).toEqual(['old', 'old']);
  });

  it('edits no file if one has changed since its edit was encoded', () => {
    const { fileSystem, changes, texts } = twoChanges();
    fileSystem.writeFile('/b.md', 'theirs');
    expect(() => writeAllOrNone(changes, fileSystem)).toThrow('/b.md has changed since it was read');
    expect(texts()).toEqual(['old', 'theirs']);
  });

  it('refuses a file that has changed since it was scanned', () => {
    const change = { file: '/a.md', before: 'older', after: 'new' };
    expect(() => encodeChange(change, twoChanges().fileSystem)).toThrow('has changed since it was read');
  });

  it('refuses a file whose bytes would not come back', () => {
    const withHalfCharacter = Buffer.concat([Buffer.from('\ufeffold', 'utf16le'), Buffer.from([0x41])]);
    expect(encodeLike(withHalfCharacter, 'new')).toBeUndefined();
  });
});
