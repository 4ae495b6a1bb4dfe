export const players = {
  'players.title': 'Players',
  'players.unnamed': 'Player {number}',
  'players.button': 'Player: {name}',
  'players.switchTo': 'Switch to {name}',
  'players.menu.addPlayer': 'Add a player…',
  'players.menu.renamePlayer': 'Rename…',
  'players.menu.removePlayer': 'Remove a player…',
  'players.name': 'Name',
  'players.name.empty': 'The name is empty. Type one.',
  'players.name.tooLong': 'That name is too long. Use at most {most} characters.',
  'players.name.taken': 'The name “{name}” is already taken.',
  'players.add.title': 'Add a player',
  'players.add.text':
    'A new player starts with {amount, number} credits, and has their own history, progress and settings. There are no passwords: anyone here can switch to any player.',
  'players.add.action': 'Add',
  'players.rename.title': 'Rename this player',
  'players.rename.action': 'Rename',
  'players.remove.title': 'Remove a player',
  'players.remove.who': 'Who',
  'players.remove.text':
    'This deletes all that belongs to {name}: bankroll, history, notes, tables, lessons, progress, settings and automatic backups.',
  'players.remove.offer': 'Only a backup that you have saved can bring them back.',
  'players.remove.backUp': 'Back up first…',
  'players.remove.action': 'Remove',
  'players.removed': 'The player is removed, with all their data.',
  'players.full': 'There is room for {most} players at most.',
  'players.lastOne': 'The last player cannot be removed.',
  'players.gone': 'There is no such player.',
  'players.unknown': 'No player is named “{name}”. The players are: {names}.',
  'players.notOpened': 'The data of {name} could not be opened, so this is another player’s table. {why}',
  'players.tooManyToRestore':
    'With those in this backup there would be {count} players, and there is room for {most}. Remove some first.',
  'backup.leftOut':
    '{name} is not in this backup, since their data cannot be read. Switch to them to see why.',
  'restore.household':
    'The backups listed here hold only {name}. A file saved with Back up restores every player in it, and leaves the others alone.',
  'recovery.others': 'This concerns only {name}, and can wait. The others can play meanwhile.',
} as const;
