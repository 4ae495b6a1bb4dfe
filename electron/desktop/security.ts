import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, session, type WebContents } from 'electron';

/** Set by `npm run dev`. A package ignores it. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const ORIGIN = DEV_SERVER ?? 'app://blackjack';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** What has to be settled before Electron is ready. */
export function prepareSecurity(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.commandLine.appendSwitch('disable-pinch');
  if (DEV_SERVER) return;
  // Chromium has errands of its own, outside any session. With no names resolved they go nowhere.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
}

export function lockDownSession(): void {
  const { defaultSession } = session;
  protocol.handle('app', serveRenderer);
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] },
    ({ url }, answer) => answer({ cancel: !DEV_SERVER || new URL(url).host !== new URL(DEV_SERVER).host }),
  );
}

export function lockDownPage(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-navigate', (event) => {
    if (!DEV_SERVER || !event.url.startsWith(`${DEV_SERVER}/`)) event.preventDefault();
  });
}

async function serveRenderer(request: Request): Promise<Response> {
  // Parsing has resolved every "..", and the path is never decoded, so it cannot leave the folder.
  const { pathname } = new URL(request.url);
  const file = join(app.getAppPath(), 'out', 'renderer', pathname === '/' ? 'index.html' : pathname);
  const body = await readFile(file).catch(() => null);
  if (!body) return new Response(null, { status: 404 });
  const headers = {
    'content-type': CONTENT_TYPES[extname(file)],
    'content-security-policy': CONTENT_SECURITY_POLICY,
  };
  return new Response(body, { headers });
}
