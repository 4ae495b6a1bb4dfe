export const DRILLS_METHODS = {};
