package org.apache.commons.beanutils;

import java.lang.reflect.InvocationTargetException;
import shufflescope.commons.BeanCopier;

public class PropertyUtils {
    public static void copyProperties(Object target, Object source)
            throws IllegalAccessException, InvocationTargetException, NoSuchMethodException {
        BeanCopier.copy(target, source, (value, type) -> value);
    }
}
