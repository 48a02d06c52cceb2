package shufflescope.commons;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import shufflescope.runtime.Host;

/**
 * Copies a bean through its getters and setters, in the order of their names. As in Commons BeanUtils, a property is
 * passed over in silence if either is missing, or if its class is not public.
 */
public final class BeanCopier {
    private BeanCopier() {}

    /** The function is given each value that is not null, with the type that its setter takes. */
    public static void copy(Object target, Object source, BiFunction<Object, Class<?>, Object> convert)
            throws IllegalAccessException, InvocationTargetException {
        if (target == null) throw new IllegalArgumentException("No destination bean specified");
        if (source == null) throw new IllegalArgumentException("No origin bean specified");
        if (source instanceof Map) Host.refuse("copyProperties from a Map");
        for (Method[] pair : pairsOf(target.getClass(), source.getClass())) {
            Object value = pair[0].invoke(source);
            Class<?> type = pair[1].getParameterTypes()[0];
            if (value != null) value = convert.apply(value, type);
            if (value == null ? type.isPrimitive() : !boxOf(type).isInstance(value))
                Host.refuse("copyProperties of " + (value == null ? null : value.getClass().getName()) + " to "
                        + pair[1].getName() + "(" + type.getName() + ")");
            pair[1].invoke(target, new Object[] {value});
        }
    }

    public static Class<?> boxOf(Class<?> type) {
        return type.isPrimitive()
                ? java.lang.reflect.Array.get(java.lang.reflect.Array.newInstance(type, 1), 0).getClass()
                : type;
    }

    /** A reducer copies a bean for each value, so the search for its methods is made once. */
    private static final Map<List<Class<?>>, List<Method[]>> PAIRS = new HashMap<>();

    /** Each is a getter of the source and a setter of the target. */
    private static List<Method[]> pairsOf(Class<?> target, Class<?> source) {
        return PAIRS.computeIfAbsent(Arrays.<Class<?>>asList(target, source), absent -> {
            List<Method[]> pairs = new ArrayList<>();
            Map<String, Method> targetGetters = gettersOf(target);
            gettersOf(source).forEach((name, getter) -> {
                Method setter = setterOf(target, name, targetGetters.get(name));
                if (setter != null && isReachable(source, getter) && isReachable(target, setter))
                    pairs.add(new Method[] {getter, setter});
            });
            return pairs;
        });
    }

    private static Map<String, Method> gettersOf(Class<?> type) {
        Map<String, Method> getters = new TreeMap<>();
        for (Method method : type.getMethods()) {
            if (method.getParameterTypes().length > 0 || method.getReturnType() == void.class) continue;
            String name = propertyOf(method, "get");
            if (name != null) getters.putIfAbsent(name, method);
            name = propertyOf(method, "is");
            if (name != null && method.getReturnType() == boolean.class) getters.put(name, method);
        }
        return getters;
    }

    /** It must return nothing, and take what the getter gives. */
    private static Method setterOf(Class<?> type, String name, Method getter) {
        Method found = null;
        for (Method method : type.getMethods()) {
            if (!name.equals(propertyOf(method, "set"))
                    || method.getReturnType() != void.class || method.getParameterTypes().length != 1)
                continue;
            Class<?> taken = method.getParameterTypes()[0];
            if (getter != null && taken == getter.getReturnType()) return method;
            if (getter != null && !getter.getReturnType().isAssignableFrom(taken)) continue;
            if (found != null) Host.refuse("copyProperties with several methods " + method.getName());
            found = method;
        }
        return found;
    }

    /** getName is the property "name", and getURL is "URL". Null if the method is of another kind. */
    private static String propertyOf(Method method, String prefix) {
        if (!method.getName().startsWith(prefix) || method.getName().equals(prefix)
                || Modifier.isStatic(method.getModifiers()))
            return null;
        String name = method.getName().substring(prefix.length());
        return name.length() > 1 && Character.isUpperCase(name.charAt(1)) ? name : CommonStringUtils.uncapitalize(name);
    }

    private static boolean isReachable(Class<?> type, Method method) {
        if (type == null || !Arrays.stream(type.getMethods()).anyMatch(each -> each.getName().equals(method.getName())))
            return false;
        return Modifier.isPublic(type.getModifiers()) || isReachable(type.getSuperclass(), method)
                || Arrays.stream(type.getInterfaces()).anyMatch(each -> isReachable(each, method));
    }
}
