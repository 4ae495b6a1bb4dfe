/** The part of `process` that tells where this copy of the app is. */
export type Launch = Pick<NodeJS.Process, 'platform' | 'env' | 'execPath' | 'cwd'>;

/** An AppImage and a portable build run from a temporary folder, and name their real file in the environment. */
export function lastingProgram({ platform, env, execPath }: Launch): string {
  if (platform === 'win32') return env.PORTABLE_EXECUTABLE_FILE ?? execPath;
  // Whatever is started from another program's AppImage inherits that one's variables.
  return env.APPIMAGE && env.APPDIR && execPath.startsWith(env.APPDIR) ? env.APPIMAGE : execPath;
}

/** Where relative paths start. A portable build is started inside its temporary folder, which is deleted on exit. */
export const workingFolder = (launch: Launch): string =>
  (launch.platform === 'win32' && launch.env.PORTABLE_EXECUTABLE_DIR) || launch.cwd();
