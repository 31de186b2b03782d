import { readFileSync } from 'node:fs';

let compiled: WebAssembly.Module | undefined;

/** The WebAssembly that trains and searches vectors. The build puts it beside the bundle. */
export function kernelModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(readFileSync(new URL('kernel.wasm', import.meta.url)));
  return compiled;
}
