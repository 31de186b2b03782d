/** The model process. jieba lives here because it blocks for a second, takes 250 MB, and aborts when it fails. */
import { reasonOf } from '../platform/errors';
import type { TaskOptions } from '../platform/time-slices';
import type { FromModel, Method, ToModel } from './messages';
import { ModelService, type ModelSetup } from './service';

const running = new Map<number, AbortController>();
let setup: ModelSetup;
let service: ModelService | undefined;

function send(message: FromModel): void {
  if (process.connected) process.send?.(message);
}

async function answer(id: number, method: Method, argument: unknown): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  const onProgress = (progress: number): void => {
    send({ id, progress });
  };
  try {
    service ??= new ModelService(setup, (warning) => {
      send({ warning });
    });
    const call = service[method].bind(service) as (argument: unknown, task: TaskOptions) => unknown;
    send({ id, result: await call(argument, { onProgress, signal: controller.signal }) });
  } catch (error) {
    send({ id, error: reasonOf(error) });
  }
  running.delete(id);
}

process.on('message', (message: ToModel) => {
  if ('setup' in message) setup = message.setup;
  else if ('cancel' in message) running.get(message.cancel)?.abort();
  else void answer(message.id, message.method, message.argument);
});
process.on('disconnect', () => process.exit());
