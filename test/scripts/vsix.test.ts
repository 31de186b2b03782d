/** The sentence model, run by what each VSIX holds, away from the project's node_modules. */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stageExtension } from '../../scripts/vsix';
import { OnnxGraph } from '../../src/models/sentence/conversion/onnx-graph';
import type { Report } from '../../src/reports/report';
import { environment, folderWith } from '../support/on-disk';
import { sentenceModelFiles } from '../support/sentence-model';

const ORIGINAL = 'Couriers scan every parcel before loading their vans and report damaged labels to the depot manager.';
const PARAPHRASE =
  'Drivers register each package ahead packing own trucks plus flag broken tags towards that hub chief.';
const wordsOf = (sentence: string) => sentence.slice(0, -1).split(' ');
const SYNONYMS = wordsOf(ORIGINAL).map((word, i) => [word, wordsOf(PARAPHRASE)[i]]);
const MODEL = sentenceModelFiles({ synonyms: SYNONYMS });
const BOTH_FOUND = { findings: ['a.md reworded', 'b.md reworded'], stderr: '' };

async function installed(kind: 'universal' | 'platform') {
  const folder = join(folderWith(), '我的 扩展');
  await stageExtension(folder, kind === 'platform');
  return folder;
}

function scanWith(extension: string, modelFiles = MODEL, variables = {}) {
  const config = JSON.stringify({ model: folderWith(modelFiles) });
  const cwd = folderWith({ 'a.md': ORIGINAL, 'b.md': PARAPHRASE, '.duplens.json': config });
  const args = [join(extension, 'dist/cli.js'), 'scan', '--meaning', '--format', 'json'];
  const env = { ...environment(), ...variables };
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
  expect(stdout, stderr).not.toBe('');
  const { findings }: Report = JSON.parse(stdout);
  return { findings: findings.map(({ path, matches }) => `${path} ${matches[0].kind}`), stderr };
}

/** The same model, with its table of directions in a file beside the graph. */
function modelWithDataFile() {
  const size = Object.keys(JSON.parse(MODEL['tokenizer.json'] as string).model.vocab).length;
  const table = new Float32Array(size * size);
  for (let i = 0; i < size; i++) table[i * size + i] = 1;
  const graph = new OnnxGraph();
  const data = { location: 'model.onnx_data', offset: 0, length: table.byteLength };
  const states = graph.apply('Gather', [graph.constant('float32', [size, size], data), graph.tokenIds]);
  return { ...MODEL, 'onnx/model.onnx': graph.encode(states), 'onnx/model.onnx_data': new Uint8Array(table.buffer) };
}

describe('the universal extension', () => {
  it('runs a sentence model', async () => {
    expect(scanWith(await installed('universal'))).toEqual(BOTH_FOUND);
  });

  it('runs a model whose weights lie beside its graph', async () => {
    expect(scanWith(await installed('universal'), modelWithDataFile())).toEqual(BOTH_FOUND);
  });

  it('holds no native code', async () => {
    const files = readdirSync(await installed('universal'), { recursive: true, encoding: 'utf8' });
    expect(files.filter((file) => /\.(?:node|so|dylib|dll)\b(?!\.min)/.test(file))).toEqual([]);
  });

  it("holds ONNX Runtime's licence and its own notices", async () => {
    const notices = readFileSync(join(await installed('universal'), 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    expect(notices).toMatch(/^onnxruntime\n\nMIT License[^=]+THIRD PARTY SOFTWARE NOTICES/m);
  });
});

describe('the extension for this platform', () => {
  it('runs a sentence model without WebAssembly', async () => {
    const extension = await installed('platform');
    rmSync(join(extension, 'dist/ort-wasm-simd-threaded.wasm'));
    expect(scanWith(extension)).toEqual(BOTH_FOUND);
  });

  it('runs a sentence model where its native build cannot be loaded', async () => {
    const extension = await installed('platform');
    rmSync(join(extension, 'dist/onnxruntime/bin'), { recursive: true });
    expect(scanWith(extension)).toEqual(BOTH_FOUND);
  });

  it("keeps ONNX Runtime's telemetry off, which would store an identifier in the home folder", async () => {
    const home = folderWith();
    const variables = { HOME: home, XDG_CACHE_HOME: home, ORT_DISABLE_TELEMETRY: undefined };
    expect(scanWith(await installed('platform'), MODEL, variables)).toEqual(BOTH_FOUND);
    expect(readdirSync(home)).toEqual([]);
  });
});
