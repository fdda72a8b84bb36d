export const NAVBAR_ENGLISH = { navbar: 'Main' };
