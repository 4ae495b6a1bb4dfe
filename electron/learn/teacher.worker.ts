import { serve } from '../threads/serve';
import { rulesOfThumb } from './thumb';

const api = { rulesOfThumb };

export type TeacherApi = typeof api;

serve(api);
