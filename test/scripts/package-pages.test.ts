import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { description, version } from '../../package.json';
import { description as extensionDescription } from '../../package.nls.json';
import { repositoryAddress, standingAlone } from '../../scripts/package-pages';

const REPOSITORY = 'https://example.com/team/project';

function addressesIn(markdown: string) {
  const tokens = new MarkdownIt().parse(markdown, {}).flatMap(({ children }) => children ?? []);
  return tokens.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
}

describe('the README as the page of a package', () => {
  const readme = readFileSync('README.md', 'utf8');

  it('leads to every file and picture of this release in the repository', () => {
    const addresses = addressesIn(standingAlone(readme, REPOSITORY));
    const expected = addressesIn(readme).map(
      (path) => `${REPOSITORY}/${path.endsWith('.png') ? 'raw' : 'blob'}/v${version}/${path}`,
    );
    expect(expected.some((address) => address.endsWith('.png'))).toBe(true);
    expect(addresses).toEqual(expected);
  });

  it('has no link or picture to break where there is no repository', () => {
    const page = standingAlone(readme, undefined);
    expect(addressesIn(page)).toEqual([]);
    expect(page).toContain('(`docs/cli.md`)');
  });
});

it('takes the repository from the workflow that makes the package', () => {
  expect(repositoryAddress({ GITHUB_SERVER_URL: 'https://example.com', GITHUB_REPOSITORY: 'team/project' })).toBe(
    REPOSITORY,
  );
});

it('gives npm the description that the editor shows', () => {
  expect(description).toBe(extensionDescription);
});
