import type { Reporter } from './reporter';

/** Each is loaded only when it is asked for. */
export const REPORTERS = {
  text: (): Promise<Reporter> => import('./text'),
  json: (): Promise<Reporter> => import('./json'),
  sarif: (): Promise<Reporter> => import('./sarif'),
  html: (): Promise<Reporter> => import('./html'),
  csv: (): Promise<Reporter> => import('./csv'),
};
