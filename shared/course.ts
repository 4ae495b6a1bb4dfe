export const COURSE_METHODS = {};
