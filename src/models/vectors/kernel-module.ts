import { readFileSync } from 'node:fs';

let compiled: WebAssembly.Module | undefined;

export function kernelModule(): WebAssembly.Module {
  return (compiled ??= new WebAssembly.Module(readFileSync(new URL('kernel.wasm', import.meta.url))));
}
