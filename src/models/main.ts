/** The model process. jieba lives here because it blocks for a second, takes 250 MB, and aborts when it fails. */
import {
  createMessageConnection,
  ErrorCodes,
  IPCMessageReader,
  IPCMessageWriter,
  ResponseError,
} from 'vscode-jsonrpc/node';
import { reasonOf } from '../platform/errors';
import { useLanguage } from '../platform/language';
import type { TaskOptions } from '../platform/time-slices';
import {
  type Argument,
  type Method,
  type ModelSetup,
  PROGRESS,
  requestType,
  type Result,
  SETUP,
  WARNING,
} from './requests';
import { createServices, type Services } from './services/services';

type Handler<Name extends Method> = (
  services: Services,
  argument: Argument<Name>,
  task: TaskOptions,
) => Result<Name> | Promise<Result<Name>>;

const HANDLERS: { [Name in Method]: Handler<Name> } = {
  prepare: ({ words }) => {
    words.loadSegmenter();
  },
  cutIntoWords: ({ words }, texts) => words.cut(texts),
  update: ({ corpus, meaning }, changes, task) => {
    meaning.update(changes);
    return corpus.update(changes, task);
  },
  fit: ({ corpus }, job, task) => corpus.fit(job, task),
  rewordingsOf: ({ corpus }, ids) => corpus.rewordingsOf(ids),
  cacheModel: ({ corpus }) => corpus.cacheModel(),
  advanceMeanings: ({ meaning }, job, task) => meaning.advance(job, task),
  search: ({ search }, query, task) => search.find(query, task),
  compare: ({ compare }, job, task) => compare.compare(job, task),
  signals: ({ compare }, pairs) => compare.signals(pairs),
  cluster: ({ topics }, job, task) => topics.cluster(job, task),
  trainVectors: ({ vectors }, job, task) => vectors.train(job, task),
  checkVectors: ({ vectors }, path) => vectors.check(path),
  similarWords: ({ vectors }, word) => vectors.similarWords(word),
};

const [, , language] = process.argv;
await useLanguage(language);

const connection = createMessageConnection(new IPCMessageReader(process), new IPCMessageWriter(process));
let setup: ModelSetup;
let services: Services | undefined;

function warn(message: string): void {
  void connection.sendNotification(WARNING, message);
}

function serve(method: Method): void {
  const handler = HANDLERS[method] as Handler<Method>;
  connection.onRequest(requestType(method), async ({ argument, progressToken }, cancellation) => {
    const controller = new AbortController();
    if (cancellation.isCancellationRequested) controller.abort();
    cancellation.onCancellationRequested(() => {
      controller.abort();
    });
    const onProgress = (done: number): void => void connection.sendProgress(PROGRESS, progressToken, done);
    try {
      // Made within a request, so that a fault in the setup, such as a missing dictionary, reaches a caller.
      services ??= createServices(setup, warn);
      return await handler(services, argument, { onProgress, signal: controller.signal });
    } catch (error) {
      throw new ResponseError(ErrorCodes.InternalError, reasonOf(error));
    }
  });
}

connection.onNotification(SETUP, (given) => {
  setup = given;
});
for (const method of Object.keys(HANDLERS) as Method[]) serve(method);
connection.listen();
process.on('disconnect', () => process.exit());
