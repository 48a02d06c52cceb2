package java.lang.reflect;

import shufflescope.runtime.Mirror;
import shufflescope.runtime.Symbol;

public final class Constructor<T> extends AccessibleObject {
    public Constructor(Symbol symbol) {
        super(symbol);
    }

    @Override
    public String getName() {
        return symbol.owner.getName();
    }

    public Class<?>[] getParameterTypes() {
        return Mirror.parameterTypes(symbol.address);
    }

    public int getParameterCount() {
        return getParameterTypes().length;
    }

    public T newInstance(Object... arguments)
            throws InstantiationException, IllegalAccessException, InvocationTargetException {
        if (Modifier.isAbstract(symbol.owner.getModifiers())) {
            throw new InstantiationException();
        }
        return (T) Mirror.invoke(symbol.address, null, arguments);
    }
}
