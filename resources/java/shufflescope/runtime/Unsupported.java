package shufflescope.runtime;

/**
 * Marks a method that the real class has and ours does not run. It is declared so that a call to it is refused by
 * name, and cannot pick another overload.
 */
public @interface Unsupported {
}
