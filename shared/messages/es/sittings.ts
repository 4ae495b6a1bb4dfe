import type { sittings as english } from '../en/sittings';
import type { Translation } from '../message';

export const sittings: Translation<typeof english> = {
  'history.view': 'Mostrar',
  'history.view.sittings': 'Sesiones',
  'history.view.rounds': 'Todas las rondas',
  'filter.sitting': 'Una sesión',
  'filter.period': 'Fechas',
  'period.always': 'Siempre',
  'period.today': 'Hoy',
  'period.week': 'Esta semana',
  'period.month': 'Este mes',
  'period.other': 'Otras fechas',
  'stats.otherTables': 'Ver todas las mesas',
  'stats.notHere': 'Aún no hay rondas en esta mesa',
  'stats.notHere.text':
    'Las estadísticas se abren con la mesa actual, porque las mesas son demasiado distintas para mezclarlas.',
  'split.counting': 'Conteo',
  'split.counting.text': 'Lo que ha supuesto que el sabot estuviera a favor o en contra cuando apostaste.',
  'split.edgesDue':
    'Aún se está calculando el sabot de {count, plural, one {# ronda} other {# rondas}}. Mientras tanto, esa parte cuenta como suerte.',

  'replay.analyse': 'Analizar',
  'replay.analyseWhat': 'Ve primero a una decisión.',
  'replay.count': 'Cuenta acumulada {running}, cuenta real {true}',
  'replay.edge': 'Ventaja antes de apostar: {edge}',

  'sitting.line': 'Esta sesión: {count, plural, one {# ronda} other {# rondas}}, {net}',
  'sitting.lineGraded':
    'Esta sesión: {count, plural, one {# ronda} other {# rondas}}, {net}, {accuracy} de aciertos',
  'sitting.open': 'Abrir el resumen de esta sesión',
  'sitting.review': 'Resumen',
  'sitting.span': '{start}, durante {length}',
  'sitting.spanImported': '{start}, durante {length}; importada',
  'sitting.minutes': '{minutes, plural, =0 {menos de un minuto} one {# minuto} other {# minutos}}',
  'sitting.hours': '{hours, number} h {minutes, number} min',

  'review.play.flawless':
    '{luck, select, hot {No has cometido errores, y las cartas han acompañado.} cold {No has cometido errores, pero las cartas no han acompañado.} ordinary {No has cometido errores, y tu suerte ha sido normal.} other {No has cometido errores.}}',
  'review.play.well':
    '{luck, select, hot {Has jugado bien, y las cartas han acompañado.} cold {Has jugado bien, pero las cartas no han acompañado.} ordinary {Has jugado bien, y tu suerte ha sido normal.} other {Has jugado bien.}}',
  'review.play.mixed':
    '{luck, select, hot {Los errores te han costado algo, pero las cartas han acompañado.} cold {Los errores te han costado algo, y las cartas no han acompañado.} ordinary {Los errores te han costado algo, y tu suerte ha sido normal.} other {Los errores te han costado algo.}}',
  'review.play.costly':
    '{luck, select, hot {Los errores te han salido caros, pero las cartas han acompañado.} cold {Los errores te han salido caros, y las cartas no han acompañado.} ordinary {Los errores te han salido caros, y tu suerte ha sido normal.} other {Los errores te han salido caros.}}',
  'review.play.aided':
    '{luck, select, hot {Has jugado sobre todo con consejos, y las cartas han acompañado.} cold {Has jugado sobre todo con consejos, y las cartas no han acompañado.} ordinary {Has jugado sobre todo con consejos, y tu suerte ha sido normal.} other {Has jugado sobre todo con consejos.}}',
  'review.luckOnly':
    '{luck, select, hot {Las cartas han acompañado.} cold {Las cartas no han acompañado.} other {Tu suerte ha sido normal.}}',
  'review.tooShort': 'Esta sesión es demasiado corta para valorarla.',
  'review.grading':
    '{count, plural, one {Aún se está evaluando # ronda} other {Aún se están evaluando # rondas}}.',
  'review.fewDecisions':
    'Para valorar tu juego hacen falta {least, number} decisiones sin consejo, y {count, plural, =0 {no ha habido ninguna} one {ha habido #} other {ha habido #}}.',
  'review.fewRounds':
    'Para valorar tu suerte hacen falta {least, number} rondas, y {count, plural, one {ha habido #} other {ha habido #}}.',
  'review.accuracy': 'Precisión',
  'review.graph': 'Cómo ha ido',
  'review.marks': 'Un error: cuanto más grande, más caro. Pulsa uno para ver la repetición.',
  'review.marksCostliest':
    '{count, plural, one {La ronda más cara. Púlsala} other {Las # rondas más caras. Pulsa una}} para ver la repetición.',
  'review.mark': 'Ronda {round, number}: los errores costaron {cost}',
  'review.start': 'Inicio',
  'review.round': 'Ronda {round}',
  'review.costliest': '{count, plural, one {La decisión más cara} other {Las # decisiones más caras}}',
  'review.insurance': 'Seguro contra un as',
  'review.retry': 'Reintentar',
  'review.chosenThen': 'En la mesa elegiste «{action}».',
  'review.bestFind': 'Tu mejor jugada',
  'review.found': 'Elegiste «{action}» sin consejo. De media, eso gana {gain} más que jugar como la banca.',
  'review.earlier': 'Frente a tus sesiones anteriores',
  'review.first': 'Es la primera sesión, así que aún no hay con qué compararla.',
  'review.againstImports': 'Es la primera sesión jugada aquí, así que se compara con sesiones importadas.',
  'review.noComparison':
    'Hay muy pocas decisiones sin consejo, en esta sesión o en las anteriores, para comparar bien.',
  'review.trend.better':
    'Tu precisión ha subido: {now}, frente al {before} de {count, plural, one {la sesión anterior} other {las # sesiones anteriores}}.',
  'review.trend.worse':
    'Tu precisión ha bajado: {now}, frente al {before} de {count, plural, one {la sesión anterior} other {las # sesiones anteriores}}.',
  'review.trend.alike':
    'Tu precisión ha sido del {now}, frente al {before} de {count, plural, one {la sesión anterior} other {las # sesiones anteriores}}. Una diferencia así puede ser casual.',
  'review.costTrend': 'Los errores han costado {now} por cada 100 apostados; antes, {before}.',
  'review.allRounds': '{count, plural, one {Ver su ronda} other {Ver sus # rondas}}',
};
