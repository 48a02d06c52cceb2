package java.lang.reflect;

import shufflescope.runtime.Mirror;
import shufflescope.runtime.Symbol;

public final class Field extends AccessibleObject {
    public Field(Symbol symbol) {
        super(symbol);
    }

    public Class<?> getType() {
        return Mirror.fieldType(symbol.address);
    }

    public Object get(Object object) throws IllegalAccessException {
        return Mirror.getField(symbol.address, object);
    }

    public void set(Object object, Object value) throws IllegalAccessException {
        Mirror.setField(symbol.address, object, value);
    }
}
