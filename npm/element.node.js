/** A framework that renders pages on a server imports the element there too, where there is nothing to define. */

export {};
