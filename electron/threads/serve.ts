import { parentPort } from 'node:worker_threads';
import type { Refusal } from '@shared/ipc/result';
import { refusalFor } from '../refusals/errors';

export type Api = Record<string, (...parameters: never[]) => unknown>;

export interface Request {
  id: number;
  name: string;
  parameters: unknown[];
}

export type Response = { id: number } & ({ value: unknown } | { refusal: Refusal } | { bug: unknown });

/** Answers a `WorkerClient` from inside its worker. */
export function serve(api: Api): void {
  parentPort?.on('message', async ({ id, name, parameters }: Request) => {
    let response: Response;
    try {
      response = { id, value: await api[name](...(parameters as never[])) };
    } catch (error) {
      try {
        response = { id, refusal: refusalFor(error) };
      } catch (bug) {
        response = { id, bug };
      }
    }
    parentPort?.postMessage(response);
  });
}
