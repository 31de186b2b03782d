/** The first step of `npm test`: gets the programs that the suites need, or says what to do about them. */
import { getChromium } from './editors/chromium';
import { checkCodeServerIsWithinReach, getCodeServer } from './editors/locate';
import { printFailure } from './failure';
import { isJiebaBuilt, JIEBA_ADVICE } from './jieba';
import { findPrograms } from './programs';
import { canInstallSystemPackages, installSystemPackages } from './system-packages';

/** The editor suite finds the language server's process with `ps`, which slim containers leave out. */
function getProcessLister(): void {
  if (findPrograms('ps').length > 0) return;
  if (!canInstallSystemPackages()) throw new Error('The tests need `ps`. Install the package procps.');
  installSystemPackages(['procps']);
}

try {
  // What fails at once comes first, so that nobody waits for a download in vain.
  if (!isJiebaBuilt()) throw new Error(`The tests need nodejieba, which is not built. ${JIEBA_ADVICE}`);
  checkCodeServerIsWithinReach();
  getProcessLister();
  console.log(`Browser: ${getChromium()}`);
  const { executable, args } = getCodeServer();
  console.log(`Editor: ${[executable, ...args].join(' ')}`);
} catch (error) {
  printFailure(error);
  process.exitCode = 1;
}
