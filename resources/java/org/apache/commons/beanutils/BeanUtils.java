package org.apache.commons.beanutils;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Date;
import shufflescope.commons.BeanCopier;
import shufflescope.runtime.Host;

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
        if (type == Date.class && value instanceof Date) return new Date(((Date) value).getTime());
        if (type == value.getClass() && type.isArray() && isPlain(BeanCopier.boxOf(type.getComponentType()))) {
            int length = java.lang.reflect.Array.getLength(value);
            Object copy = Host.newArrayLike(value, length);
            Host.copyArray(value, 0, copy, 0, length);
            if (copy instanceof Object[] && !(copy instanceof String[])
                    && Arrays.asList((Object[]) copy).contains(null))
                Host.refuse("copyProperties of an array that holds null");
            return copy;
        }
        return value;
    }

    private static boolean isPlain(Class<?> box) {
        return box == String.class || box == Boolean.class || box == Character.class
                || box.getSuperclass() == Number.class;
    }
}
