import electron, { clipboard, type NativeImage, nativeImage } from 'electron';
import { refusalError } from '../../refusals/errors';

/** Before Electron 44 the clipboard was synchronous, and had no `ClipboardItem`. */
interface OlderClipboard {
  writeImage?(image: NativeImage): void;
}

export async function copyText(text: string): Promise<void> {
  await clipboard.writeText(text);
}

export async function copyPicture(png: Buffer<ArrayBuffer>): Promise<void> {
  const image = nativeImage.createFromBuffer(png);
  if (image.isEmpty()) throw refusalError('bad-request', 'copy.noPicture');
  const older = clipboard as OlderClipboard;
  if (older.writeImage) return older.writeImage(image);
  const type = 'image/png';
  await clipboard.write([new electron.ClipboardItem({ [type]: new Blob([png], { type }) })]);
}
