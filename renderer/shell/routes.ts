import {
  createRouter,
  createWebHashHistory,
  type RouteLocation,
  type Router,
  type RouteRecordRaw,
} from 'vue-router';
import { watch } from 'vue';
import { type Address, screenOf, usePlaces } from '../state/places';
import { useTable } from '../state/table';
import TableScreen from '../table/TableScreen.vue';

type Load = NonNullable<RouteRecordRaw['component']>;
type Props = (route: RouteLocation) => Record<string, unknown>;

const numberIn = (text: unknown): number | undefined => (text ? Number(text) : undefined);
const ofSitting: Props = ({ params, query }) => ({ id: Number(params.id), key: query.visit });

/** A section of Learn lies under that screen's bar, and is about the table in view. */
const section = (path: string, load: Load, props?: Props): RouteRecordRaw => ({
  path,
  components: { default: load, bar: () => import('../learn/LearnBar.vue') },
  props: { default: (route) => ({ rules: useTable().rules, ...props?.(route) }) },
});

/** One of each is kept. A new `key` among its props replaces it. */
const routes = (about: object): RouteRecordRaw[] => [
  { path: '/table', component: TableScreen },
  { path: '/history', component: () => import('../history/list/SittingList.vue') },
  { path: '/history/rounds', component: () => import('../history/list/AllRounds.vue') },
  {
    path: '/history/review/:id',
    component: () => import('../history/review/ReviewView.vue'),
    props: ofSitting,
  },
  {
    path: '/history/retry/:id',
    component: () => import('../history/review/RetryView.vue'),
    props: ofSitting,
  },
  {
    path: '/history/replay',
    component: () => import('../history/replay/ReplayView.vue'),
    props: ({ query }) => ({
      id: query.id,
      decision: numberIn(query.decision),
      sitting: numberIn(query.sitting),
      filtered: query.filtered === 'true',
      visit: numberIn(query.visit),
      key: query.visit,
    }),
  },
  { path: '/statistics', component: () => import('../stats/StatisticsScreen.vue') },
  section('/learn', () => import('../learn/course/CourseHome.vue')),
  section('/learn/drills', () => import('../learn/drills/DrillsSection.vue')),
  section('/learn/cost', () => import('../learn/cost/CostSection.vue')),
  section(
    '/learn/practice',
    () => import('../learn/PracticeScreen.vue'),
    ({ query: { row, up, origin } }) => ({ cell: row && { row, up: Number(up) }, origin }),
  ),
  {
    path: '/learn/lesson/:lesson',
    component: () => import('../learn/course/LessonScreen.vue'),
    props: ({ params, query }) => ({ ...params, visit: query.visit, rules: useTable().rules }),
  },
  { path: '/analyse', component: () => import('../analyse/BoardScreen.vue') },
  { path: '/settings', component: () => import('../settings/SettingsScreen.vue'), props: about },
  { path: '/:unknown(.*)*', redirect: '/table' },
];

/** The route is in the page's address, which outlives a crash of the page. */
export function ownerRouter({ version, dataFolder }: { version: string; dataFolder: string }): Router {
  const router = createRouter({ history: createWebHashHistory(), routes: routes({ version, dataFolder }) });
  const places = usePlaces();
  watch(() => places.here, router.replace, { flush: 'sync' });
  // Only a page that has been loaded again is anywhere before the player has gone there.
  router.afterEach(({ fullPath }, _from, failure) => {
    if (failure || fullPath === places.here) return;
    places.open(screenOf(fullPath as Address));
    places.go(fullPath as Address);
  });
  return router;
}
