export const TABS_ENGLISH = { tabs: 'Sections' };
