import { type Config, loadConfig } from '../../src/config/config';
import { SentenceService } from '../../src/models/services/sentence-service';
import { folderWith } from '../support/on-disk';

export async function configFor(model: string, others: Partial<Config> = {}): Promise<Config> {
  return { ...(await loadConfig(folderWith())), meaning: true, model, ...others };
}

/** From a new service, which has only the disk cache in common with any other. */
export async function vectorsOf(model: string, texts: string[]) {
  const embedded = await new SentenceService(await configFor(model)).embed(texts);
  return embedded.map((text) => text!.vector);
}

export const rounded = (values: ArrayLike<number>) => Array.from(values, (value) => Number(value.toFixed(4)));

export type Tensors = Record<string, { shape: number[]; values: number[] }>;

export function safetensorsOf(tensors: Tensors) {
  const header = {};
  let offset = 0;
  for (const [name, { shape, values }] of Object.entries(tensors)) {
    const end = offset + values.length * Float32Array.BYTES_PER_ELEMENT;
    header[name] = { dtype: 'F32', shape, data_offsets: [offset, end] };
    offset = end;
  }
  const headerBytes = Buffer.from(JSON.stringify(header));
  const length = BigUint64Array.of(BigInt(headerBytes.length));
  const data = Float32Array.from(Object.values(tensors).flatMap(({ values }) => values));
  return Buffer.concat([Buffer.from(length.buffer), headerBytes, Buffer.from(data.buffer)]);
}
