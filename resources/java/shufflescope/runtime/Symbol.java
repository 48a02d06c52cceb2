package shufflescope.runtime;

/** A field, a method or a constructor. A program cannot name this class, so it cannot make up an address. */
public final class Symbol {
    public final Class<?> owner;
    public final long address;

    public Symbol(Class<?> owner, long address) {
        this.owner = owner;
        this.address = address;
    }
}
