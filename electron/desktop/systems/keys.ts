import type { ZoomOrder } from './zoom';

type Key = Pick<Electron.Input, 'key' | 'code' | 'control' | 'alt' | 'shift' | 'meta'>;

const ZOOM_KEYS: Record<string, ZoomOrder | undefined> = { '+': 'in', '=': 'in', '-': 'out', '0': 'reset' };

/** Whether a kiosk drops this key. What only types a letter, as of the venue's name, is let through. */
export function isShortcut(platform: NodeJS.Platform, { key, control, alt, meta }: Key): boolean {
  if (meta || /^F\d/.test(key)) return true;
  // Option types letters on macOS, and Windows reports AltGr as Ctrl with Alt.
  if (platform === 'darwin') return control;
  return platform === 'win32' ? control !== alt : control || alt;
}

export const isWayOut = ({ key, code, control, alt, shift }: Key): boolean =>
  control && shift && !alt && (key.toLowerCase() === 'q' || code === 'KeyQ');

/** By the sign that is typed, with Shift or without, since a menu's accelerator knows only one key for each. */
export function zoomOrder(platform: NodeJS.Platform, input: Key): ZoomOrder | undefined {
  if (input.alt || !(platform === 'darwin' ? input.meta : input.control)) return undefined;
  // On AZERTY the digits need Shift.
  return ZOOM_KEYS[input.key] ?? (input.code === 'Digit0' ? 'reset' : undefined);
}
