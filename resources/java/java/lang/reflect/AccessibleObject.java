package java.lang.reflect;

import shufflescope.runtime.Mirror;
import shufflescope.runtime.Symbol;

/** What fields, methods and constructors share. A program's own private members are always open to it. */
public class AccessibleObject {
    final Symbol symbol;
    private boolean isAccessible;

    AccessibleObject(Symbol symbol) {
        this.symbol = symbol;
    }

    public String getName() {
        return Mirror.memberName(symbol.address);
    }

    public int getModifiers() {
        return Mirror.memberFlags(symbol.address);
    }

    public Class<?> getDeclaringClass() {
        return symbol.owner;
    }

    public boolean isAccessible() {
        return isAccessible;
    }

    public void setAccessible(boolean isAccessible) {
        this.isAccessible = isAccessible;
    }

    public boolean isSynthetic() {
        return false;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AccessibleObject && ((AccessibleObject) other).symbol.address == symbol.address;
    }

    @Override
    public int hashCode() {
        return symbol.owner.getName().hashCode() ^ (this instanceof Constructor ? 0 : getName().hashCode());
    }

    @Override
    public String toString() {
        shufflescope.runtime.Host.refuse(getClass().getName() + ".toString()");
        return null;
    }
}
