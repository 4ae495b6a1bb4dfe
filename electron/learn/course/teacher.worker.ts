import { serve } from '../../threads/serve';
import { materialFor } from './material';
import { rulesOfThumb } from './thumb';

const api = { rulesOfThumb, materialFor };

export type TeacherApi = typeof api;

serve(api);
