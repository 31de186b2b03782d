import { setFlagsFromString } from 'node:v8';

/** Those of Node.js 20 and 22. Flags change between versions, so only the measured ones get them. */
const MEASURED_VERSIONS = ['11.', '12.'];

/**
 * A scan is over in about a second, which V8's defaults spend on growing the heap in small steps and on compiling
 * heavily inlined code that arrives too late. Small functions are still worth inlining.
 */
const FLAGS = [
  '--semi-space-growth-factor=16',
  '--max-inlined-bytecode-size-cumulative=200',
  '--max-inlined-bytecode-size-small=80',
  '--no-turbo-loop-peeling',
];

if (MEASURED_VERSIONS.some((version) => process.versions.v8.startsWith(version))) {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
