import { posix, win32 } from 'node:path';
import { parseArgs } from 'node:util';
import { LANGUAGES } from '@shared/messages/languages';
import type { KioskMode } from '@shared/player/settings';
import type { Transfer } from '../../history/file/transfer';
import { type Launch, workingFolder } from './paths';

export type Command = { name: 'help' | 'version' } | Transfer | { name: 'complain'; message: string };

export interface Flags {
  /** Something to do instead of opening the window. */
  command?: Command;
  dataFolder?: string;
  kiosk?: KioskMode;
  language?: string;
  /** By name. */
  player?: string;
}

export const KIOSK_FLAGS: Record<KioskMode, string> = { play: '--kiosk', display: '--kiosk=display' };

export const USAGE = `Usage: european-blackjack [options]

With no options, it opens the table.

  --kiosk              run unattended; a passer-by touches the screen and plays
  --kiosk=display      run unattended; the table only plays itself
  --import=FILE        add the rounds of a history file (.jsonl), without a window
  --mine               with --import: they are your own, and count in your training
  --export=FILE        write the whole history as .jsonl or .csv, without a window
  --force              let --export replace a file that is there already
  --player=NAME        open as this player, or import or export their history
  --lang=LANGUAGE      speak this language for one run: ${LANGUAGES.join(', ')}
  --user-data-dir=DIR  keep the data in DIR
  --version            print the version
  --help               print this`;

const complain = (message: string): Flags => ({ command: { name: 'complain', message } });

/** With `defaultApp`, Electron itself was started, and given the app's folder as an argument. */
type Started = Launch & { defaultApp?: boolean };

const OUR_FLAGS = ['kiosk', 'import', 'export', 'force', 'mine', 'lang', 'player', 'user-data-dir'];

type Tokens = NonNullable<ReturnType<typeof parseArgs>['tokens']>;

function repeatedFlag(tokens: Tokens): string | undefined {
  const names = tokens.flatMap((token) => (token.kind === 'option' ? token.name : []));
  return OUR_FLAGS.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
}

/** Passed over, a misspelt flag would send a command to the wrong data folder, and a second file would be left out. */
function strayArgument(tokens: Tokens, args: string[], { defaultApp }: Started): string | undefined {
  const appFolder = defaultApp && tokens.find(({ kind }) => kind === 'positional');
  const stray = tokens.find((token) =>
    token.kind === 'option'
      ? ![...OUR_FLAGS, 'no-sandbox'].includes(token.name)
      : token.kind === 'positional' && token !== appFolder,
  );
  return stray && args[stray.index];
}

export function parseFlags(args: string[], launch: Started = process): Flags {
  // Not strict, because Chromium's own switches arrive in the same list.
  const { values, tokens } = parseArgs({ args, strict: false, tokens: true });
  if (values.help || values.h) return { command: { name: 'help' } };
  if (values.version) return { command: { name: 'version' } };
  const repeated = repeatedFlag(tokens);
  if (repeated) return complain(`--${repeated} is given more than once. Give it only once.`);

  const { resolve } = launch.platform === 'win32' ? win32 : posix;
  const paths: Record<string, string> = {};
  for (const name of ['user-data-dir', 'import', 'export']) {
    const value = values[name];
    if (value === true || value === '') return complain(`--${name} needs a path, as in --${name}=PATH.`);
    if (value) paths[name] = resolve(workingFolder(launch), value);
  }
  const { player } = values;
  if (typeof player === 'boolean' || player === '')
    return complain('--player needs a name, as in --player=NAME.');
  if (values.kiosk !== undefined && values.kiosk !== true && values.kiosk !== 'display') {
    return complain(`--kiosk=${values.kiosk} is not a way to run. Use --kiosk or --kiosk=display.`);
  }
  if (['import', 'export', 'kiosk'].filter((name) => name in values).length > 1) {
    return complain('Use one of --import, --export and --kiosk at a time.');
  }
  const stray = (paths.import || paths.export) && strayArgument(tokens, args, launch);
  if (stray) return complain(`${stray} is not known beside --import or --export. See --help.`);
  if ('force' in values && (values.force !== true || !paths.export)) {
    return complain('--force takes no value, and goes only with --export.');
  }
  if ('mine' in values && (values.mine !== true || !paths.import)) {
    return complain('--mine takes no value, and goes only with --import.');
  }

  const dataFolder = paths['user-data-dir'];
  if (paths.import)
    return { dataFolder, command: { name: 'import', file: paths.import, mine: 'mine' in values, player } };
  if (paths.export)
    return { dataFolder, command: { name: 'export', file: paths.export, force: 'force' in values, player } };
  const language = typeof values.lang === 'string' ? values.lang : undefined;
  return { dataFolder, language, player, kiosk: values.kiosk === true ? 'play' : values.kiosk };
}
