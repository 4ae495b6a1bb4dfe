import type { sittings as english } from '../en/sittings';
import type { Translation } from '../message';

export const sittings: Translation<typeof english> = {
  'history.view': 'Anzeigen',
  'history.view.sittings': 'Sitzungen',
  'history.view.rounds': 'Alle Runden',
  'filter.sitting': 'Eine Sitzung',
  'filter.period': 'Zeitraum',
  'period.always': 'Jederzeit',
  'period.today': 'Heute',
  'period.week': 'Diese Woche',
  'period.month': 'Dieser Monat',
  'period.other': 'Anderer Zeitraum',
  'stats.otherTables': 'Alle Tische anzeigen',
  'stats.notHere': 'An diesem Tisch noch keine Runden',
  'stats.notHere.text':
    'Die Statistik zeigt zuerst den aktuellen Tisch, denn die Tische sind zu verschieden, um sie zu vermischen.',
  'split.counting': 'Kartenzählen',
  'split.counting.text': 'Was es ausmachte, wie gut oder schlecht der Schlitten bei Ihren Einsätzen stand.',
  'split.edgesDue':
    'Für {count, plural, one {# Runde} other {# Runden}} wird der Schlitten noch berechnet. Bis dahin zählt dieser Anteil als Glück.',

  'replay.analyse': 'Analysieren',
  'replay.analyseWhat': 'Gehen Sie zuerst zu einer Entscheidung.',
  'replay.count': 'Zählwert: laufend {running}, echt {true}',
  'replay.edge': 'Vorteil vor dem Einsatz: {edge}',

  'sitting.line': 'Diese Sitzung: {count, plural, one {# Runde} other {# Runden}}, {net}',
  'sitting.lineGraded':
    'Diese Sitzung: {count, plural, one {# Runde} other {# Runden}}, {net}, {accuracy} richtig',
  'sitting.open': 'Rückblick auf diese Sitzung öffnen',
  'sitting.review': 'Rückblick',
  'sitting.span': 'Ab {start}, {length} lang',
  'sitting.spanImported': 'Ab {start}, {length} lang; importiert',
  'sitting.minutes': '{minutes, plural, =0 {keine Minute} one {# Minute} other {# Minuten}}',
  'sitting.hours': '{hours, number} Std. {minutes, number} Min.',

  'review.play.flawless':
    '{luck, select, hot {Sie haben keinen Fehler gemacht, und die Karten liefen gut.} cold {Sie haben keinen Fehler gemacht, aber die Karten liefen schlecht.} ordinary {Sie haben keinen Fehler gemacht, und die Karten liefen normal.} other {Sie haben keinen Fehler gemacht.}}',
  'review.play.well':
    '{luck, select, hot {Sie haben gut gespielt, und die Karten liefen gut.} cold {Sie haben gut gespielt, aber die Karten liefen schlecht.} ordinary {Sie haben gut gespielt, und die Karten liefen normal.} other {Sie haben gut gespielt.}}',
  'review.play.mixed':
    '{luck, select, hot {Ihre Fehler haben etwas gekostet, aber die Karten liefen gut.} cold {Ihre Fehler haben etwas gekostet, und die Karten liefen schlecht.} ordinary {Ihre Fehler haben etwas gekostet, und die Karten liefen normal.} other {Ihre Fehler haben etwas gekostet.}}',
  'review.play.costly':
    '{luck, select, hot {Ihre Fehler haben viel gekostet, aber die Karten liefen gut.} cold {Ihre Fehler haben viel gekostet, und die Karten liefen schlecht.} ordinary {Ihre Fehler haben viel gekostet, und die Karten liefen normal.} other {Ihre Fehler haben viel gekostet.}}',
  'review.play.aided':
    '{luck, select, hot {Sie haben meist mit Tipps gespielt, und die Karten liefen gut.} cold {Sie haben meist mit Tipps gespielt, und die Karten liefen schlecht.} ordinary {Sie haben meist mit Tipps gespielt, und die Karten liefen normal.} other {Sie haben meist mit Tipps gespielt.}}',
  'review.luckOnly':
    '{luck, select, hot {Die Karten liefen gut.} cold {Die Karten liefen schlecht.} other {Die Karten liefen normal.}}',
  'review.tooShort': 'Diese Sitzung ist zu kurz für ein Urteil.',
  'review.grading': '{count, plural, one {# Runde wird} other {# Runden werden}} noch bewertet.',
  'review.fewDecisions':
    'Für ein Urteil über Ihr Spiel braucht es {least, number} Entscheidungen ohne Tipp, und es {count, plural, =0 {gab keine} one {war #} other {waren #}}.',
  'review.fewRounds':
    'Für ein Urteil über Ihr Glück braucht es {least, number} Runden, und es {count, plural, one {war #} other {waren #}}.',
  'review.accuracy': 'Trefferquote',
  'review.graph': 'Wie es lief',
  'review.marks': 'Ein Fehler: je größer, desto teurer. Wählen Sie einen für die Wiedergabe.',
  'review.marksCostliest':
    '{count, plural, one {Die teuerste Runde} other {Die # teuersten Runden}}. Wählen Sie eine für die Wiedergabe.',
  'review.mark': 'Runde {round, number}: Fehler kosteten {cost}',
  'review.start': 'Beginn',
  'review.round': 'Runde {round}',
  'review.costliest':
    '{count, plural, one {Die teuerste Entscheidung} other {Die # teuersten Entscheidungen}}',
  'review.insurance': 'Versicherung gegen ein Ass',
  'review.retry': 'Noch einmal',
  'review.chosenThen': 'Am Tisch haben Sie „{action}“ gewählt.',
  'review.bestFind': 'Ihr bester Zug',
  'review.found':
    'Sie haben ohne Tipp „{action}“ gewählt. Das bringt im Schnitt {gain} mehr als die Spielweise der Bank.',
  'review.earlier': 'Im Vergleich zu früheren Sitzungen',
  'review.first': 'Das ist die erste Sitzung, es gibt also noch nichts zu vergleichen.',
  'review.againstImports':
    'Das ist die erste hier gespielte Sitzung, daher wird sie mit importierten verglichen.',
  'review.noComparison':
    'Für einen fairen Vergleich gibt es hier oder zuvor zu wenige Entscheidungen ohne Tipp.',
  'review.trend.better':
    'Sie waren genauer: {now} gegenüber {before} in {count, plural, one {der Sitzung} other {den # Sitzungen}} davor.',
  'review.trend.worse':
    'Sie waren weniger genau: {now} gegenüber {before} in {count, plural, one {der Sitzung} other {den # Sitzungen}} davor.',
  'review.trend.alike':
    'Ihre Trefferquote lag bei {now}, gegenüber {before} in {count, plural, one {der Sitzung} other {den # Sitzungen}} davor. Ein solcher Unterschied kann Zufall sein.',
  'review.costTrend': 'Fehler kosteten {now} pro 100 Einsatz, zuvor waren es {before}.',
  'review.allRounds': '{count, plural, one {Die Runde auflisten} other {Alle # Runden auflisten}}',
};
