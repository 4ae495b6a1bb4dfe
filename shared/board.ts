export const BOARD_METHODS = {};
