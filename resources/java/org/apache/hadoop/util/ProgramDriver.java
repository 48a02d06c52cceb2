package org.apache.hadoop.util;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Lets the first argument choose among the programs of one jar. */
public class ProgramDriver {
    private final Map<String, Method> mains = new TreeMap<>();
    private final Map<String, String> descriptions = new TreeMap<>();

    public void addClass(String name, Class<?> program, String description) throws Throwable {
        mains.put(name, program.getMethod("main", String[].class));
        descriptions.put(name, description);
    }

    public int run(String[] arguments) throws Throwable {
        if (arguments.length == 0)
            return listPrograms("An example program must be given as the first argument.");
        Method main = mains.get(arguments[0]);
        if (main == null)
            return listPrograms("Unknown program '" + arguments[0] + "' chosen.");
        try {
            main.invoke(null, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
        return 0;
    }

    public void driver(String[] arguments) throws Throwable {
        if (run(arguments) == -1)
            System.exit(-1);
    }

    private int listPrograms(String complaint) {
        System.out.println(complaint);
        System.out.println("Valid program names are:");
        descriptions.forEach((name, description) -> System.out.println("  " + name + ": " + description));
        return -1;
    }
}
