import type { players as english } from '../en/players';
import type { Translation } from '../message';

export const players: Translation<typeof english> = {
  'players.title': 'Joueurs',
  'players.unnamed': 'Joueur {number}',
  'players.button': 'Joueur : {name}',
  'players.switchTo': 'Passer à {name}',
  'players.menu.addPlayer': 'Ajouter un joueur…',
  'players.menu.renamePlayer': 'Renommer…',
  'players.menu.removePlayer': 'Supprimer un joueur…',
  'players.name': 'Nom',
  'players.name.empty': 'Le nom est vide. Saisissez-en un.',
  'players.name.tooLong': 'Ce nom est trop long. Utilisez {most} caractères au plus.',
  'players.name.taken': 'Le nom « {name} » est déjà pris.',
  'players.add.title': 'Ajouter un joueur',
  'players.add.text':
    'Un nouveau joueur commence avec {amount, number} crédits et a son propre historique, sa progression et ses réglages. Il n’y a pas de mot de passe : chacun peut passer à n’importe quel joueur.',
  'players.add.action': 'Ajouter',
  'players.rename.title': 'Renommer ce joueur',
  'players.rename.action': 'Renommer',
  'players.remove.title': 'Supprimer un joueur',
  'players.remove.who': 'Qui',
  'players.remove.text':
    'Tout ce qui appartient à {name} sera effacé : solde, historique, notes, tables, leçons, progression, réglages et sauvegardes automatiques.',
  'players.remove.offer': 'Seule une sauvegarde que vous avez enregistrée permet de les retrouver.',
  'players.remove.backUp': 'Sauvegarder d’abord…',
  'players.remove.action': 'Supprimer',
  'players.removed': 'Le joueur est supprimé, avec toutes ses données.',
  'players.full': 'Il y a de la place pour {most} joueurs au plus.',
  'players.lastOne': 'Le dernier joueur ne peut pas être supprimé.',
  'players.gone': 'Ce joueur n’existe pas.',
  'players.unknown': 'Aucun joueur ne s’appelle « {name} ». Les joueurs sont : {names}.',
  'players.notOpened':
    'Les données du joueur {name} n’ont pas pu être ouvertes : voici la table d’un autre joueur. {why}',
  'players.tooManyToRestore':
    'Avec ceux de cette sauvegarde, il y aurait {count} joueurs pour {most} places. Supprimez-en d’abord.',
  'backup.leftOut':
    '{name} ne figure pas dans cette sauvegarde, car ses données sont illisibles. Passez à ce joueur pour savoir pourquoi.',
  'restore.household':
    'Les sauvegardes ci-dessous ne concernent que {name}. Un fichier que vous avez sauvegardé restaure tous les joueurs qu’il contient, sans toucher aux autres.',
  'recovery.others': 'Cela ne concerne que {name} et peut attendre. Les autres peuvent jouer entre-temps.',
};
