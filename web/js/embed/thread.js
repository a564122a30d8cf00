/** Starting a worker from another origin, which a browser allows only by way of a script that is made on the spot. */

/**
 * @param {string} script
 * @returns {Worker}
 */
export function workerFrom(script) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  for (const name of ["message", "error"]) worker.addEventListener(name, () => URL.revokeObjectURL(address));
  return worker;
}
