package java.lang.reflect;

import shufflescope.runtime.Mirror;
import shufflescope.runtime.Symbol;

public final class Method extends AccessibleObject {
    public Method(Symbol symbol) {
        super(symbol);
    }

    public Class<?> getReturnType() {
        return Mirror.resultType(symbol.address);
    }

    public Class<?>[] getParameterTypes() {
        return Mirror.parameterTypes(symbol.address);
    }

    public int getParameterCount() {
        return getParameterTypes().length;
    }

    public Object invoke(Object object, Object... arguments) throws IllegalAccessException, InvocationTargetException {
        return Mirror.invoke(symbol.address, object, arguments);
    }
}
