/** The display controllers that the game can be built for. */
export const PANELS = ['st7789', 'ili9341'] as const;

export type PanelModel = (typeof PANELS)[number];

export const [DEFAULT_PANEL, OTHER_PANEL] = PANELS;
