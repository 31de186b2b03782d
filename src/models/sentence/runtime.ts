/** ONNX Runtime. A package holds the native build of at most one platform, and WebAssembly for all the others. */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import { dataFileOf } from './model-layout';

export interface Runtime {
  /** `graph` is the path of a file, which may have its weights beside it. */
  InferenceSession: { create(graph: string, options: InferenceSession.SessionOptions): Promise<InferenceSession> };
  Tensor: typeof Tensor;
}

let loading: Promise<Runtime> | undefined;

function loadNative(): Promise<Runtime> {
  // It would otherwise send reports to Microsoft.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  return import('onnxruntime-node');
}

async function loadWebAssembly(): Promise<Runtime> {
  const web = await import('onnxruntime-web');
  web.env.wasm.numThreads = 1;
  // This build has no file system, so it is given the bytes.
  async function create(graph: string, options: InferenceSession.SessionOptions): Promise<InferenceSession> {
    const dataFile = dataFileOf(graph);
    const externalData = existsSync(dataFile) ? [{ path: basename(dataFile), data: await readFile(dataFile) }] : [];
    return web.InferenceSession.create(await readFile(graph), { ...options, externalData });
  }
  return { InferenceSession: { create }, Tensor: web.Tensor };
}

/**
 * The native build fails to load if it is another platform's, or if the system lacks a library that it needs.
 * The main thread must call this before any other does, since only it can set the process's environment.
 */
export function loadRuntime(): Promise<Runtime> {
  loading ??= loadNative().catch(loadWebAssembly);
  return loading;
}
