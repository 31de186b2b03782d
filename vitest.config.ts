import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // These run in a real editor, under Mocha.
    exclude: ['test/{editor,e2e}/**'],
    globalSetup: ['test/support/own-cache.ts'],
    setupFiles: ['test/support/no-hub.ts'],
    // The CLI and Git speak English in the tests, whatever the machine's locale.
    env: { LC_ALL: 'C' },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
