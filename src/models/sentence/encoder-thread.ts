/** A thread with an encoder of its own. It answers lists of token ids in the order in which they come. */
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { useLanguage } from '../../platform/language';
import { Encoder, type EncoderSetup } from './encoder';

if (parentPort) {
  const requests = on(parentPort, 'message') as AsyncIterable<[number[]]>;
  const [, , language] = process.argv;
  await useLanguage(language);
  const encoder = await Encoder.load(workerData as EncoderSetup);
  for await (const [ids] of requests) parentPort.postMessage(await encoder.encode(ids));
}
