import { serve } from '../../threads/serve';
import { lessonAt } from './lesson';
import { rulesOfThumb } from './thumb';

const api = { rulesOfThumb, lessonAt };

export type TeacherApi = typeof api;

serve(api);
