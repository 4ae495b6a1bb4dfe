import { lockFolder } from '../../electron/store/base/lock';
import { SCENARIOS } from './scenarios';

const [name, folder] = process.argv.slice(2);

// Files are named after these three, and every run must write the same files.
Date.now = () => Date.UTC(2026, 5, 1);
let ids = 0;
crypto.randomUUID = () => `00000000-0000-4000-8000-${String(++ids).padStart(12, '0')}`;
Object.defineProperty(process, 'pid', { value: 1 });

const unlock = lockFolder(folder);
await SCENARIOS[name].act(folder);
unlock();
