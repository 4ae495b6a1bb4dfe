import type { shell as english } from '../en/shell';
import type { Translation } from '../message';

export const shell: Translation<typeof english> = {
  'date.invalid': 'Cette date n’est pas valide : elle est ignorée.',
  'recovery.keptIn': 'Rien n’a été supprimé. Les fichiers endommagés sont conservés dans :',
  'recovery.gone':
    'Le fichier contenant votre solde et votre historique n’est plus dans le dossier des données.',
  'recovery.noBackup':
    'Aucune sauvegarde automatique n’est utilisable. Si vous en avez fait une vous-même, vous pouvez la choisir maintenant.',
  'recovery.afresh': 'Repartir de zéro',
  'recovery.pick': 'Choisir un fichier…',
  'restore.confirm': 'Restaurer',
  'shell.screens': 'Écrans',
  'shell.mute': 'Couper le son',
  'shell.unmute': 'Rétablir le son',
  'shell.working': '{label}…',
  'shell.grading': 'Encore {count, number} à évaluer',
  'shell.withKey': '{name} ({key})',
  'shell.pickerAt': 'Choisir une table : {table}',
  'recovery.damaged': 'Vos données sont endommagées',
  'recovery.missing': 'Vos données sont introuvables',
  'recovery.newest':
    'La dernière sauvegarde utilisable date du {when}. Les manches jouées depuis n’y figurent pas.',
  'shell.menu': 'Menu',
  'shell.backTo': 'Retour : {screen}',
};
