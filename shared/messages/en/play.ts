export const play = {
  'keyCap.Space': 'Space',
  'keyCap.Escape': 'Esc',
  'keyCap.Home': 'Home',
  'keyCap.End': 'End',
} as const;
