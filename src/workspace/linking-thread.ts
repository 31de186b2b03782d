import { parentPort, workerData } from 'node:worker_threads';
import { linkApart, type LinkingJob } from '../engine/index/shared-linking';

parentPort?.postMessage(linkApart(workerData as LinkingJob));
