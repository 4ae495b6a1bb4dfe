import type { GradedRound } from '../store/history/grades';
import type { RoundRecord } from '../table/state';
import { serve } from '../threads/serve';
import { gradeRound, weighRound } from './grade';

const api = { grade: (records: RoundRecord[]): GradedRound[] => records.map(gradeRound), weigh: weighRound };

export type GradingApi = typeof api;

serve(api);
