/**
 * Downloads a small published model from Hugging Face, and compares its vectors with those of Python's `tokenizers`
 * and `onnxruntime`. Usage: tsx test/real-model/main.ts
 */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { loadConfig } from '../../src/config/config';
import { dot } from '../../src/engine/math/vectors';
import { getSentenceModel, readySentenceModel } from '../../src/models/sentence/model-files';
import type { ReadyModel } from '../../src/models/sentence/model-location';
import { SentenceVectors } from '../../src/models/sentence/sentence-vectors';
import { run } from '../sites/tools';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const PACKAGES = ['tokenizers==0.23.3', 'onnxruntime==1.32.0', 'numpy==2.4.6'];
const LEAST_COSINE = 0.999;
const SENTENCES = {
  English: "Couriers scan every parcel before they load their vans, don't they?",
  Chinese: '快递员在装车之前扫描每一个包裹。',
  mixed: '导入 CSV 文件时，请设置 strict-format = true。',
  accents: 'A naïve café in the Straße.',
  emoji: 'Ship it 🚀🎉 today!',
  'full-width': 'Ｈｅｌｌｏ，　ｗｏｒｌｄ！１２３',
  'over-long': 'The depot opens early. '.repeat(110) + 'Nobody reads this far. '.repeat(100),
};

function referenceVectors({ folder, graph }: ReadyModel, sentences: string[], temp: string): number[][] {
  const python = join(temp, 'python/bin/python');
  run(temp, 'python3', '-m', 'venv', 'python');
  // The dependencies that are left out serve only downloads and tools.
  run(temp, python, '-m', 'pip', 'install', '--quiet', '--no-compile', '--no-deps', ...PACKAGES);
  const script = resolve('test/real-model/reference.py');
  return JSON.parse(execFileSync(python, [script, folder, graph, ...sentences], { encoding: 'utf8' }));
}

const temp = mkdtempSync(join(tmpdir(), 'duplens-real-model-'));
try {
  process.env.DUPLENS_CACHE = join(temp, 'cache');
  const config = { ...(await loadConfig(temp)), meaning: true, model: MODEL };
  await getSentenceModel(config);
  const sentences = Object.values(SENTENCES);
  const ours = await new SentenceVectors(config, assert.fail).of(sentences, {});
  const theirs = referenceVectors(readySentenceModel(config), sentences, temp);
  for (const [i, kind] of Object.keys(SENTENCES).entries()) {
    const cosine = dot(ours[i], Float32Array.from(theirs[i]));
    assert.ok(cosine >= LEAST_COSINE, `${kind}: the two vectors have a cosine of only ${cosine}.`);
    console.log(`${kind}: ${cosine.toFixed(5)}`);
  }
} finally {
  rmSync(temp, { recursive: true });
}
