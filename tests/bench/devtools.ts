import { once } from 'node:events';

/** Attaches with nothing switched on. Playwright records every request, and that record would be the leak. */
export async function bareDevTools(address) {
  const socket = new WebSocket(address);
  await once(socket, 'open');
  const waiting = new Map();
  let lastId = 0;
  socket.onmessage = ({ data }) => {
    const { id, result, error } = JSON.parse(data);
    waiting.get(id)?.[error ? 'reject' : 'resolve'](error ?? result);
    waiting.delete(id);
  };
  const browser = (method, params, sessionId) => {
    waiting.set(++lastId, Promise.withResolvers());
    socket.send(JSON.stringify({ id: lastId, method, params, sessionId }));
    return waiting.get(lastId).promise;
  };

  const { targetId } = (await browser('Target.getTargets')).targetInfos.find(({ type }) => type === 'page');
  const { sessionId } = await browser('Target.attachToTarget', { targetId, flatten: true });
  const page = (method, params) => browser(method, params, sessionId);
  async function evaluate(script, argument) {
    const expression = `(${script})(${JSON.stringify(argument)})`;
    const { result, exceptionDetails } = await page('Runtime.evaluate', { expression, returnByValue: true });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }
  return { browser, page, evaluate, close: () => socket.close() };
}
