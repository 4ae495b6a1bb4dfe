import type { GradedRound } from '../store/grades';
import type { RoundRecord } from '../table/state';
import { serve } from '../threads/serve';
import { gradeRound } from './grade';

const api = { grade: (records: RoundRecord[]): GradedRound[] => records.map(gradeRound) };

export type GradingApi = typeof api;

serve(api);
