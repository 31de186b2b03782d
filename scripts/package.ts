/** Writes the VSIX to the project's folder. */
import manifest from '../package.json';
import { writeVsix } from './vsix';

await writeVsix(`${manifest.name}-${manifest.version}.vsix`);
