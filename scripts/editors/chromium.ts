/** Chooses a browser for the tests, and gets one if the machine has none. */
import { spawnSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { printFailure } from '../failure';
import { findPrograms, pathFromSetting, runProgram } from '../programs';
import { canInstallSystemPackages, installSystemPackages } from '../system-packages';

const NAMES_ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'];
const CHROME_ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
/** The browser, and a font for Chinese. */
const SYSTEM_PACKAGES = ['chromium', 'fonts-wqy-microhei'];
/** Playwright would wait half a minute for each of its attempts on a network that never answers. */
const DOWNLOAD_SILENCE_MS = 5000;

const ADVICE = `The tests need Chromium, and none that starts could be found or installed. Do one of these:
  - Install Chrome, Edge or Chromium (\`sudo apt-get install ${SYSTEM_PACKAGES.join(' ')}\`).
  - Run \`npx playwright-core install --with-deps chromium\` with access to the internet.
  - Set DUPLENS_CHROMIUM to a Chrome, Edge or Chromium that is not on PATH.`;

/** The path of a browser: one that is installed, else Playwright's, else the system's package. */
export function getChromium(): string {
  const path = pathFromSetting('DUPLENS_CHROMIUM') ?? findChromium() ?? downloadChromium() ?? installChromium();
  if (!path) throw new Error(ADVICE);
  return path;
}

function findChromium(): string | undefined {
  const applications = process.platform === 'darwin' ? [CHROME_ON_MACOS] : [];
  return findPrograms(...NAMES_ON_PATH, ...applications, chromium.executablePath()).find(starts);
}

/** Playwright's download may lack system libraries, and Ubuntu's `chromium-browser` may only point to a snap. */
function starts(browser: string): boolean {
  return spawnSync(browser, ['--version']).status === 0;
}

function downloadChromium(): string | undefined {
  console.error("Downloading Playwright's Chromium");
  const env = { PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: String(DOWNLOAD_SILENCE_MS), ...process.env };
  try {
    runProgram('npx', ['playwright-core', 'install', '--no-shell', 'chromium'], { env });
  } catch (error) {
    printFailure(error);
  }
  return findChromium();
}

function installChromium(): string | undefined {
  if (!canInstallSystemPackages()) return undefined;
  try {
    installSystemPackages(SYSTEM_PACKAGES);
  } catch (error) {
    printFailure(error);
  }
  return findChromium();
}
