appId: org.european-blackjack.app
productName: European Blackjack
executableName: european-blackjack
copyright: Copyright © 2026 The European Blackjack contributors
artifactName: ${name}-${version}-${os}-${arch}.${ext}

directories:
  output: dist
  buildResources: build

# better-sqlite3 ships N-API prebuilds, and everything else is bundled into out/.
npmRebuild: false
publish: null
afterPack: build/scripts/after-pack.js

files:
  - out/**
  - package.json
  - '!node_modules/node-addon-api/**'
  - '!node_modules/better-sqlite3/{deps,src,prebuilds}/**'
  - '!node_modules/better-sqlite3/binding.gyp'
  - '!node_modules/better-sqlite3/lib/{darwin,linux,linuxmusl,win32}-*.js'
  # The platform here is the one building, so each system packages itself.
  - node_modules/better-sqlite3/prebuilds/${platform}-${arch}.node

extraResources:
  - LICENSE
  - CREDITS.md
  - from: node_modules
    to: licences
    filter:
      - '{vue,pinia,zod,uplot,csv-stringify,electron-log}/LICENSE'
      - '{@lucide/vue,@fontsource-variable/inter}/LICENSE'

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping fuses breaks the signature that Apple silicon insists on.
  resetAdHocDarwinSignature: true

win:
  icon: build/icons/256x256.png
  target: [nsis, portable]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  artifactName: ${name}-${version}-setup.${ext}
portable:
  artifactName: ${name}-${version}-portable.${ext}

mac:
  icon: build/icons/1024x1024.png
  category: public.app-category.card-games
  darkModeSupport: true
  target:
    - target: dmg
      arch: [x64, arm64]

linux:
  icon: build/icons
  category: Game;CardGame
  synopsis: Offline European blackjack with an exact coach
  maintainer: The European Blackjack contributors
  syncDesktopName: true
  target: [AppImage, deb, tar.gz]
