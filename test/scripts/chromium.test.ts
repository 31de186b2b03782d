import { chromium } from 'playwright-core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { getChromium } from '../../scripts/editors/chromium';
import { Machine } from './machine';

const ROOT = 0;
const ORDINARY_USER = 1000;
const PLAYWRIGHT_BROWSER = 'playwright/chrome';
const FAILED_DOWNLOAD = 'echo "Error: no network"; echo "    at download (fetch.js:1:1)"; exit 1';

let machine: Machine;

function runAs(user: number): void {
  vi.spyOn(process, 'getuid').mockReturnValue(user);
}

function printed(): string {
  return vi.mocked(console.error).mock.calls.join('\n');
}

beforeEach(() => {
  machine = new Machine();
  vi.stubEnv('PATH', machine.bin);
  vi.stubEnv('DUPLENS_CHROMIUM', undefined);
  vi.spyOn(process, 'platform', 'get').mockReturnValue('linux');
  vi.spyOn(chromium, 'executablePath').mockReturnValue(machine.path(PLAYWRIGHT_BROWSER));
  vi.spyOn(console, 'error').mockImplementation(() => {});
  machine.install('npx', FAILED_DOWNLOAD);
  machine.install('apt-get', machine.scriptThatInstalls('bin/chromium'));
  runAs(ROOT);
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe('a machine with a browser', () => {
  it('uses it, and downloads nothing', () => {
    const chrome = machine.install('google-chrome');
    expect(getChromium()).toBe(chrome);
    expect(machine.callsOf('npx')).toEqual([]);
  });

  it('prefers the one that DUPLENS_CHROMIUM names', () => {
    machine.install('chromium');
    const named = machine.install('my-browser');
    vi.stubEnv('DUPLENS_CHROMIUM', named);
    expect(getChromium()).toBe(named);
  });

  it('refuses a DUPLENS_CHROMIUM that does not exist', () => {
    machine.install('chromium');
    vi.stubEnv('DUPLENS_CHROMIUM', machine.path('gone'));
    expect(getChromium).toThrow(/DUPLENS_CHROMIUM is set to .*gone, which does not exist/);
  });

  it('passes over one that does not start', () => {
    machine.install('chromium-browser', 'exit 1');
    const edge = machine.install('microsoft-edge');
    expect(getChromium()).toBe(edge);
  });
});

describe('a machine with no browser', () => {
  it("downloads Playwright's, and leaves the system's packages alone", () => {
    machine.install('npx', machine.scriptThatInstalls(PLAYWRIGHT_BROWSER));
    expect(getChromium()).toBe(machine.path(PLAYWRIGHT_BROWSER));
    expect(machine.callsOf('apt-get')).toEqual([]);
  });

  it("installs the system's package and a Chinese font when the download fails", () => {
    expect(getChromium()).toBe(machine.path('bin/chromium'));
    expect(machine.callsOf('apt-get')).toEqual(['apt-get update', 'apt-get install -y chromium fonts-wqy-microhei']);
  });

  it("installs the system's package when the downloaded browser does not start", () => {
    machine.install('npx', machine.scriptThatInstalls(PLAYWRIGHT_BROWSER, 127));
    expect(getChromium()).toBe(machine.path('bin/chromium'));
  });

  it('says why the download failed, without its stack trace', () => {
    getChromium();
    expect(printed()).toContain('Error: no network');
    expect(printed()).not.toContain('fetch.js');
  });

  it('tells an ordinary user what to do, and does not call apt-get', () => {
    runAs(ORDINARY_USER);
    expect(getChromium).toThrow(/sudo apt-get install chromium.*DUPLENS_CHROMIUM/s);
    expect(machine.callsOf('apt-get')).toEqual([]);
  });

  it('gives the cause and what to do when apt-get fails too', () => {
    machine.install('apt-get', 'echo "E: Unable to locate package"; exit 100');
    expect(getChromium).toThrow(/The tests need Chromium/);
    expect(printed()).toContain('E: Unable to locate package');
  });
});
