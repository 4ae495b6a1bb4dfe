import type { sittings as english } from '../en/sittings';
import type { Translation } from '../message';

export const sittings: Translation<typeof english> = {
  'history.view': 'Mostra',
  'history.view.sittings': 'Sessioni',
  'history.view.rounds': 'Tutti i giri',
  'filter.sitting': 'Una sessione',
  'filter.period': 'Periodo',
  'period.always': 'Sempre',
  'period.today': 'Oggi',
  'period.week': 'Questa settimana',
  'period.month': 'Questo mese',
  'period.other': 'Altre date',
  'stats.otherTables': 'Mostra tutti i tavoli',
  'stats.notHere': 'Ancora nessun giro a questo tavolo',
  'stats.notHere.text':
    'Le statistiche si aprono sul tavolo in uso, perché i tavoli sono troppo diversi per sommarli.',
  'split.counting': 'Conteggio',
  'split.counting.text': 'Quanto ha pesato il sabot, favorevole o sfavorevole, al momento delle tue puntate.',
  'split.edgesDue':
    'Il calcolo del sabot è ancora in corso per {count, plural, one {# giro} other {# giri}}. Nel frattempo, quella parte conta come fortuna.',

  'replay.analyse': 'Analizza',
  'replay.analyseWhat': 'Prima spostati su una decisione.',
  'replay.count': 'Conteggio {running}, reale {true}',
  'replay.edge': 'Vantaggio a inizio giro: {edge}',

  'sitting.line': 'Questa sessione: {count, plural, one {# giro} other {# giri}}, {net}',
  'sitting.lineGraded':
    'Questa sessione: {count, plural, one {# giro} other {# giri}}, {net}, precisione {accuracy}',
  'sitting.open': 'Apri il resoconto di questa sessione',
  'sitting.review': 'Resoconto',
  'sitting.span': 'Ore {start}, per {length}',
  'sitting.spanImported': 'Ore {start}, per {length}; importata',
  'sitting.minutes': '{minutes, plural, =0 {meno di un minuto} one {# minuto} other {# minuti}}',
  'sitting.hours': '{hours, number} h {minutes, number} min',

  'review.play.flawless':
    '{luck, select, hot {Non hai fatto errori, e le carte giravano bene.} cold {Non hai fatto errori, ma le carte giravano male.} ordinary {Non hai fatto errori, con una fortuna nella norma.} other {Non hai fatto errori.}}',
  'review.play.well':
    '{luck, select, hot {Hai giocato bene, e le carte ti hanno aiutato.} cold {Hai giocato bene, ma le carte giravano male.} ordinary {Hai giocato bene, con una fortuna nella norma.} other {Hai giocato bene.}}',
  'review.play.mixed':
    '{luck, select, hot {Gli errori ti sono costati qualcosa, ma le carte giravano bene.} cold {Gli errori ti sono costati qualcosa, e le carte giravano male.} ordinary {Gli errori ti sono costati qualcosa, con una fortuna nella norma.} other {Gli errori ti sono costati qualcosa.}}',
  'review.play.costly':
    '{luck, select, hot {Gli errori ti sono costati cari, ma le carte giravano bene.} cold {Gli errori ti sono costati cari, e le carte giravano male.} ordinary {Gli errori ti sono costati cari, con una fortuna nella norma.} other {Gli errori ti sono costati cari.}}',
  'review.play.aided':
    '{luck, select, hot {Hai giocato per lo più con i consigli, e le carte giravano bene.} cold {Hai giocato per lo più con i consigli, e le carte giravano male.} ordinary {Hai giocato per lo più con i consigli, e la fortuna era nella norma.} other {Hai giocato per lo più con i consigli.}}',
  'review.luckOnly':
    '{luck, select, hot {Le carte giravano bene.} cold {Le carte giravano male.} other {La fortuna era nella norma.}}',
  'review.tooShort': 'Questa sessione è troppo breve per un giudizio.',
  'review.grading': '{count, plural, one {# giro è} other {# giri sono}} ancora in corso di valutazione.',
  'review.fewDecisions':
    'Per giudicare il tuo gioco servono {least, number} decisioni prese senza consigli, e {count, plural, =0 {non ce n’è stata nessuna} one {ce n’è stata #} other {ce ne sono state #}}.',
  'review.fewRounds':
    'Per giudicare la tua fortuna servono {least, number} giri, e {count, plural, one {ce n’è stato #} other {ce ne sono stati #}}.',
  'review.accuracy': 'Precisione',
  'review.graph': 'Com’è andata',
  'review.marks': 'Un errore: più è grande, più è costato. Premine uno per rivederlo.',
  'review.marksCostliest':
    '{count, plural, one {Il giro più costoso. Premilo} other {I # giri più costosi. Premine uno}} per rivederlo.',
  'review.mark': 'Giro {round, number}: gli errori sono costati {cost}',
  'review.start': 'Inizio',
  'review.round': 'Giro {round}',
  'review.costliest': '{count, plural, one {La decisione più costosa} other {Le # decisioni più costose}}',
  'review.insurance': 'Assicurazione contro un asso',
  'review.retry': 'Riprova',
  'review.chosenThen': 'Al tavolo hai scelto «{action}».',
  'review.bestFind': 'La tua mossa migliore',
  'review.found':
    'Hai scelto «{action}» senza consigli. In media rende {gain} in più che giocare come il banco.',
  'review.earlier': 'Rispetto alle sessioni precedenti',
  'review.first': 'È la prima sessione: non c’è ancora nulla con cui confrontarla.',
  'review.againstImports': 'È la prima sessione giocata qui, quindi è confrontata con quelle importate.',
  'review.noComparison':
    'Le decisioni senza consigli, qui o prima, sono troppo poche per un confronto attendibile.',
  'review.trend.better':
    'La tua precisione è salita: {now}, contro {before} {count, plural, one {nella sessione precedente} other {nelle # sessioni precedenti}}.',
  'review.trend.worse':
    'La tua precisione è scesa: {now}, contro {before} {count, plural, one {nella sessione precedente} other {nelle # sessioni precedenti}}.',
  'review.trend.alike':
    'La tua precisione: {now}, contro {before} {count, plural, one {nella sessione precedente} other {nelle # sessioni precedenti}}. Uno scarto così può essere un caso.',
  'review.costTrend': 'Gli errori sono costati {now} ogni 100 puntati, contro {before} in precedenza.',
  'review.allRounds': '{count, plural, one {Mostra il giro} other {Mostra tutti i giri (#)}}',
};
