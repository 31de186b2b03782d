/** Reads the safetensors format: the length of a JSON header, the header, and then the tensors' bytes. */
import { type FileHandle, open } from 'node:fs/promises';
import * as l10n from '@vscode/l10n';
import * as z from 'zod/mini';
import { InputError } from '../../platform/errors';

const LENGTH_BYTES = 8;
/** The format's own limit. */
const LONGEST_HEADER = 100_000_000;

const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});
type Entry = z.infer<typeof entrySchema>;

async function readExactly(file: FileHandle, target: NodeJS.ArrayBufferView, position: number): Promise<void> {
  const { bytesRead } = await file.read(target, 0, target.byteLength, position);
  if (bytesRead < target.byteLength) throw new InputError(l10n.t('The file of weights is cut short.'));
}

function notSafetensors(path: string): InputError {
  return new InputError(l10n.t('{0} is not in the safetensors format.', path));
}

function parseHeader(header: Buffer, path: string): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(header.toString()));
  } catch {
    throw notSafetensors(path);
  }
}

export class Safetensors {
  readonly #file: FileHandle;
  readonly #header: Record<string, unknown>;
  readonly #dataStart: number;

  private constructor(file: FileHandle, header: Buffer, path: string) {
    this.#file = file;
    this.#header = parseHeader(header, path);
    this.#dataStart = LENGTH_BYTES + header.length;
  }

  /** The file is open for as long as `use` runs. */
  static async read<Value>(path: string, use: (weights: Safetensors) => Promise<Value>): Promise<Value> {
    const file = await open(path);
    try {
      const length = Buffer.alloc(LENGTH_BYTES);
      await readExactly(file, length, 0);
      const headerBytes = Number(length.readBigUInt64LE());
      if (headerBytes > LONGEST_HEADER) throw notSafetensors(path);
      const header = Buffer.alloc(headerBytes);
      await readExactly(file, header, LENGTH_BYTES);
      return await use(new Safetensors(file, header, path));
    } finally {
      await file.close();
    }
  }

  get names(): string[] {
    return Object.keys(this.#header);
  }

  shapeOf(name: string): number[] {
    return this.#entry(name).shape;
  }

  /** Its values, row after row: all, or `count` of them from `start` on. */
  async values(name: string, start = 0, count?: number): Promise<Float32Array> {
    const { shape, data_offsets: offsets } = this.#entry(name);
    const values = new Float32Array(count ?? shape.reduce((product, size) => product * size, 1));
    await readExactly(this.#file, values, this.#dataStart + offsets[0] + start * values.BYTES_PER_ELEMENT);
    return values;
  }

  #entry(name: string): Entry {
    const { data: entry } = entrySchema.safeParse(this.#header[name]);
    if (!entry) throw new InputError(l10n.t('The weights have no tensor {0}.', name));
    if (entry.dtype !== 'F32') throw new InputError(l10n.t('Weights of the type {0} are not supported.', entry.dtype));
    return entry;
  }
}
