export const MB = 2 ** 20;

/** To one decimal place, for a message. */
export const megabytes = (bytes: number): number => Math.ceil((10 * bytes) / MB) / 10;
