/** The build writes engine.js. It has the script of the worker, with the engine within it. */
declare const script: string;
export default script;
