import { setFlagsFromString } from 'node:v8';

/**
 * A scan is over in about a second, which V8's defaults spend on growing the heap in small steps and on compiling
 * heavily inlined code that arrives too late. Flags change between versions, so only the measured one gets them.
 */
if (process.versions.v8.startsWith('11.')) {
  for (const flag of [
    '--semi-space-growth-factor=16',
    '--max-inlined-bytecode-size-cumulative=200',
    '--no-turbo-loop-peeling',
  ])
    setFlagsFromString(flag);
}
