import { run, tool } from './run.js';
import { electronRuntime } from './runtime.js';
import { build, ensureSystemPackages } from './steps.js';

const { fallback } = electronRuntime();
const builder = tool('electron-builder/cli.js', '--publish', 'never');
build();

if (fallback) {
  // Where Electron cannot be downloaded, nor can electron-builder's own tools.
  ensureSystemPackages({ '7zip': '7zz' });
  const runtime = [`-c.electronDist=${fallback.folder}`, `-c.electronVersion=${fallback.version}`];
  run([...builder, '--linux', 'tar.gz', ...runtime], {
    ELECTRON_BUILDER_7ZIP_PATH: '/usr/bin/7zz',
    // The default level takes minutes longer, to save a few per cent.
    ELECTRON_BUILDER_COMPRESSION_LEVEL: '3',
  });
  console.log('Skipped the deb: the tool that makes it is a download, and that is out of reach.');
} else {
  // A deb must name a home page. GitHub knows the project's; elsewhere the licence's stands in.
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  const homepage = repository ? `${server}/${repository}` : 'https://opensource.org/license/mit';
  run([...builder, `-c.extraMetadata.homepage=${homepage}`]);
}

const SYSTEMS = {
  win32: 'Windows (installer, portable)',
  darwin: 'macOS (dmg)',
  linux: 'Linux (deb, tar.gz)',
};
for (const [platform, targets] of Object.entries(SYSTEMS)) {
  if (platform !== process.platform) console.log(`Skipped ${targets}: each system builds its own packages.`);
}
