/** Makes sure that code-server is present, so that the editor tests have nothing left to fetch. */
import { getCodeServer } from './editors/locate';

const { executable, args } = getCodeServer();
console.log(`code-server: ${[executable, ...args].join(' ')}`);
