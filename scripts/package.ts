/** Writes the npm tarball, the universal VSIX and the one for this platform to the project's folder. */
import { name, version } from '../package.json';
import { writeTarball } from './tarball';
import { PLATFORM, writeVsix } from './vsix';

writeTarball('.');
await writeVsix(`${name}-${version}.vsix`, undefined);
if (PLATFORM) await writeVsix(`${name}-${PLATFORM}-${version}.vsix`, PLATFORM);
else console.error('nodejieba is not built here, so there is no package for this platform.');
