/** Starting a worker from another origin, which a browser allows only by way of a script that is made on the spot. */

/**
 * @param {string} script
 * @returns {Worker}
 */
export function workerFrom(script) {
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}
