import type { sittings as english } from '../en/sittings';
import type { Translation } from '../message';

export const sittings: Translation<typeof english> = {
  'history.view': 'Afficher',
  'history.view.sittings': 'Séances',
  'history.view.rounds': 'Manches',
  'filter.sitting': 'Une séance',
  'filter.period': 'Période',
  'period.always': 'Toutes les dates',
  'period.today': 'Aujourd’hui',
  'period.week': 'Cette semaine',
  'period.month': 'Ce mois-ci',
  'period.other': 'Autres dates',
  'stats.otherTables': 'Voir toutes les tables',
  'stats.notHere': 'Pas encore de manche à cette table',
  'stats.notHere.text':
    'Les statistiques s’ouvrent sur la table en cours, car les tables sont trop différentes pour être regroupées.',
  'split.counting': 'Comptage',
  'split.counting.text': 'Ce qu’a rapporté ou coûté l’état du sabot au moment de vos mises.',
  'split.edgesDue':
    'Le sabot de {count, plural, one {# manche} other {# manches}} est encore en cours de calcul. D’ici là, cette part compte comme de la chance.',

  'replay.analyse': 'Analyser',
  'replay.analyseWhat': 'Allez d’abord à une décision.',
  'replay.count': 'Compte courant {running}, compte réel {true}',
  'replay.edge': 'Avantage avant les mises : {edge}',

  'sitting.line': 'Cette séance : {count, plural, one {# manche} other {# manches}}, {net}',
  'sitting.lineGraded':
    'Cette séance : {count, plural, one {# manche} other {# manches}}, {net}, précision {accuracy}',
  'sitting.open': 'Ouvrir le bilan de cette séance',
  'sitting.review': 'Bilan',
  'sitting.span': 'À {start}, pendant {length}',
  'sitting.spanImported': 'À {start}, pendant {length} (import)',
  'sitting.minutes': '{minutes, plural, =0 {moins d’une minute} one {# minute} other {# minutes}}',
  'sitting.hours': '{hours, number} h {minutes, number} min',

  'review.play.flawless':
    '{luck, select, hot {Vous n’avez fait aucune erreur, et les cartes vous ont souri.} cold {Vous n’avez fait aucune erreur, mais les cartes étaient contre vous.} ordinary {Vous n’avez fait aucune erreur, avec une chance ordinaire.} other {Vous n’avez fait aucune erreur.}}',
  'review.play.well':
    '{luck, select, hot {Vous avez bien joué, et les cartes vous ont souri.} cold {Vous avez bien joué, mais les cartes étaient contre vous.} ordinary {Vous avez bien joué, avec une chance ordinaire.} other {Vous avez bien joué.}}',
  'review.play.mixed':
    '{luck, select, hot {Vos erreurs vous ont un peu coûté, mais les cartes vous ont souri.} cold {Vos erreurs vous ont un peu coûté, et les cartes étaient contre vous.} ordinary {Vos erreurs vous ont un peu coûté, et votre chance a été ordinaire.} other {Vos erreurs vous ont un peu coûté.}}',
  'review.play.costly':
    '{luck, select, hot {Vos erreurs vous ont coûté cher, mais les cartes vous ont souri.} cold {Vos erreurs vous ont coûté cher, et les cartes étaient contre vous.} ordinary {Vos erreurs vous ont coûté cher, et votre chance a été ordinaire.} other {Vos erreurs vous ont coûté cher.}}',
  'review.play.aided':
    '{luck, select, hot {Vous avez surtout joué avec des conseils, et les cartes vous ont souri.} cold {Vous avez surtout joué avec des conseils, et les cartes étaient contre vous.} ordinary {Vous avez surtout joué avec des conseils, et votre chance a été ordinaire.} other {Vous avez surtout joué avec des conseils.}}',
  'review.luckOnly':
    '{luck, select, hot {Les cartes vous ont souri.} cold {Les cartes étaient contre vous.} other {Votre chance a été ordinaire.}}',
  'review.tooShort': 'Cette séance est trop courte pour être jugée.',
  'review.grading':
    '{count, plural, one {# manche est} other {# manches sont}} encore en cours d’évaluation.',
  'review.fewDecisions':
    'Pour juger votre jeu, il faut {least, number} décisions prises sans conseil, et il {count, plural, =0 {n’y en a eu aucune} one {y en a eu #} other {y en a eu #}}.',
  'review.fewRounds':
    'Pour juger votre chance, il faut {least, number} manches, et il y en a eu {count, number}.',
  'review.accuracy': 'Précision',
  'review.graph': 'Déroulement',
  'review.marks': 'Une erreur : plus le repère est gros, plus elle a coûté. Appuyez dessus pour la revoir.',
  'review.marksCostliest':
    '{count, plural, one {La manche la plus coûteuse. Appuyez dessus} other {Les # manches les plus coûteuses. Appuyez sur l’une d’elles}} pour la revoir.',
  'review.mark': 'Manche {round, number} : les erreurs ont coûté {cost}',
  'review.start': 'Début',
  'review.round': 'Manche {round}',
  'review.costliest':
    '{count, plural, one {La décision la plus coûteuse} other {Les # décisions les plus coûteuses}}',
  'review.insurance': 'Assurance contre un as',
  'review.retry': 'Réessayer',
  'review.chosenThen': 'À la table, vous aviez choisi « {action} ».',
  'review.bestFind': 'Votre plus beau coup',
  'review.found':
    'Vous avez choisi « {action} » sans conseil. En moyenne, cela rapporte {gain} de plus que de jouer comme la banque.',
  'review.earlier': 'Par rapport à vos séances précédentes',
  'review.first': 'C’est la première séance : il n’y a encore rien à quoi la comparer.',
  'review.againstImports':
    'C’est la première séance jouée ici : elle est donc comparée à des séances importées.',
  'review.noComparison':
    'Il y a trop peu de décisions sans conseil, ici ou auparavant, pour une comparaison fiable.',
  'review.trend.better':
    'Votre précision est en hausse : {now}, contre {before} lors {count, plural, one {de la séance précédente} other {des # séances précédentes}}.',
  'review.trend.worse':
    'Votre précision est en baisse : {now}, contre {before} lors {count, plural, one {de la séance précédente} other {des # séances précédentes}}.',
  'review.trend.alike':
    'Votre précision a été de {now}, contre {before} lors {count, plural, one {de la séance précédente} other {des # séances précédentes}}. Un tel écart peut tenir au hasard.',
  'review.costTrend': 'Les erreurs ont coûté {now} pour 100 misés, contre {before} auparavant.',
  'review.allRounds': '{count, plural, one {Voir la manche} other {Voir les # manches}}',
};
