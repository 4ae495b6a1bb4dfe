import { watch } from 'vue';
import { createRouter, createWebHashHistory, type RouteLocation, type Router } from 'vue-router';
import { type Address, screenOf, usePlaces } from '../state/places';
import { useTable } from '../state/table';
import TableScreen from '../table/TableScreen.vue';

/** One of each is kept. */
const VIEWS = {
  '/table': TableScreen,
  '/history': () => import('../history/list/SittingList.vue'),
  '/history/rounds': () => import('../history/list/AllRounds.vue'),
  '/history/review': () => import('../history/review/ReviewView.vue'),
  '/history/retry': () => import('../history/review/RetryView.vue'),
  '/history/replay': () => import('../history/replay/ReplayView.vue'),
  '/statistics': () => import('../stats/StatisticsScreen.vue'),
  '/analyse': () => import('../analyse/BoardScreen.vue'),
};
const LEARN_SECTIONS = {
  '/learn': () => import('../learn/course/CourseHome.vue'),
  '/learn/drills': () => import('../learn/drills/DrillsSection.vue'),
  '/learn/practice': () => import('../learn/PracticeScreen.vue'),
  '/learn/cost': () => import('../learn/cost/CostSection.vue'),
};

const props = ({ query }: RouteLocation): object => JSON.parse(String(query.props ?? '{}')) as object;
/** Unlike the store's, these rules stand still while their screen is out of sight. */
const atTable = (route: RouteLocation): object => ({ ...props(route), rules: useTable().rules });

/** The route is in the page's address, which outlives a crash of the page. */
export function ownerRouter(about: { version: string; dataFolder: string }): Router {
  const router = createRouter({
    history: createWebHashHistory(),
    routes: [
      ...Object.entries(VIEWS).map(([path, component]) => ({ path, component, props })),
      ...Object.entries(LEARN_SECTIONS).map(([path, section]) => ({
        path,
        components: { default: section, bar: () => import('../learn/LearnBar.vue') },
        props: { default: atTable },
      })),
      { path: '/learn/lesson', component: () => import('../learn/course/LessonScreen.vue'), props: atTable },
      { path: '/settings', component: () => import('../settings/SettingsScreen.vue'), props: about },
      { path: '/:unknown(.*)*', redirect: '/table' },
    ],
  });
  const places = usePlaces();
  watch(() => places.here, router.replace, { flush: 'sync' });
  // Only a page that has been loaded again is anywhere before the player has gone there.
  router.afterEach(({ path, query, fullPath }, _from, failure) => {
    const here = router.resolve(places.here);
    if (failure || (path === here.path && query.props === here.query.props)) return;
    places.open(screenOf(fullPath as Address));
    places.go(fullPath as Address);
  });
  return router;
}
