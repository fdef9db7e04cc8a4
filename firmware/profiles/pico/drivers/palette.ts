/** This board's painter reads the theme itself. */
export const useColours: (colours: Uint16Array) => void = undefined!;
