import type { RoundRecord } from '../table/state';
import { serve } from '../threads/serve';
import { type GradedRound, gradeRound } from './grading';

const api = { grade: (records: RoundRecord[]): GradedRound[] => records.map(gradeRound) };

export type GradingApi = typeof api;

serve(api);
