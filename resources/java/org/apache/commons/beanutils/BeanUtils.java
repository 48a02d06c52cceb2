package org.apache.commons.beanutils;

import java.lang.reflect.InvocationTargetException;
import shufflescope.commons.BeanCopier;

public class BeanUtils {
    public static void copyProperties(Object target, Object source)
            throws IllegalAccessException, InvocationTargetException {
        BeanCopier.copy(target, source, BeanUtils::convert);
    }

    public static Object cloneBean(Object bean)
            throws IllegalAccessException, InstantiationException, InvocationTargetException, NoSuchMethodException {
        Object copy = bean.getClass().newInstance();
        BeanCopier.copy(copy, bean, (value, type) -> value);
        return copy;
    }

    /** Only the plain conversions. What is left of another type is refused when it comes to be set. */
    private static Object convert(Object value, Class<?> type) {
        Class<?> box = BeanCopier.boxOf(type);
        if (value instanceof Number || value instanceof Boolean || value instanceof Character) {
            if (box == String.class) return value.toString();
            if (box == Long.class && value instanceof Integer) return ((Integer) value).longValue();
            if (box == Double.class && (value instanceof Integer || value instanceof Long))
                return ((Number) value).doubleValue();
        }
        return value;
    }
}
