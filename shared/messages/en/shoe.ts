export const shoe = {} as const;
