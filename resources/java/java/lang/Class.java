package java.lang;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import shufflescope.runtime.Host;
import shufflescope.runtime.Mirror;
import shufflescope.runtime.Symbol;

public final class Class<T> implements java.io.Serializable {
    private static final int ENUM = 0x4000;
    private static final String CONSTRUCTOR = "<init>";

    /** The machine makes these objects, and expects this field to be the first. */
    private final long address;
    private T[] constants;

    private Class(long address) {
        this.address = address;
    }

    public static Class<?> forName(String name) throws ClassNotFoundException {
        Class<?> type = Mirror.classNamed(name.toString());
        if (type == null) {
            throw new ClassNotFoundException(name);
        }
        Mirror.initialise(type);
        return type;
    }

    public String getName() {
        return Mirror.nameOf(this);
    }

    public String getSimpleName() {
        return Mirror.simpleNameOf(this);
    }

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getCanonicalName() {
        Class<?> around = isArray() ? getComponentType() : getEnclosingClass();
        if (around == null) {
            return getName();
        }
        String start = Mirror.isLocal(this) ? null : around.getCanonicalName();
        return start == null ? null : start + (isArray() ? "[]" : "." + getSimpleName());
    }

    public int getModifiers() {
        return Mirror.flagsOf(this);
    }

    public boolean isInterface() {
        return Modifier.isInterface(getModifiers());
    }

    public boolean isEnum() {
        return (getModifiers() & ENUM) != 0;
    }

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isPrimitive() {
        return Mirror.isPrimitive(this);
    }

    public boolean isMemberClass() {
        return getEnclosingClass() != null && !Mirror.isLocal(this);
    }

    public boolean isAnonymousClass() {
        return Mirror.isLocal(this) && getSimpleName().isEmpty();
    }

    public Class<?> getEnclosingClass() {
        return Mirror.enclosingClassOf(this);
    }

    public Class<?> getComponentType() {
        return Mirror.elementClassOf(this);
    }

    public Class<? super T> getSuperclass() {
        Class<?>[] supertypes = Mirror.supertypesOf(this);
        return supertypes.length == 0 || isInterface() ? null : (Class<? super T>) supertypes[0];
    }

    public Class<?>[] getInterfaces() {
        Class<?>[] supertypes = Mirror.supertypesOf(this);
        return supertypes.length == 0 ? supertypes : Arrays.copyOfRange(supertypes, 1, supertypes.length);
    }

    public boolean isInstance(Object object) {
        return object != null && Mirror.isSubclass(object.getClass(), this);
    }

    public boolean isAssignableFrom(Class<?> other) {
        return Mirror.isSubclass(other, this);
    }

    public T cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        }
        return (T) object;
    }

    public <U> Class<? extends U> asSubclass(Class<U> ancestor) {
        if (!ancestor.isAssignableFrom(this)) {
            throw new ClassCastException(toString());
        }
        return (Class<? extends U>) this;
    }

    public T[] getEnumConstants() {
        return isEnum() ? sharedConstants().clone() : null;
    }

    T[] sharedConstants() {
        if (!isEnum()) {
            throw new IllegalArgumentException(getName() + " is not an enum class");
        }
        for (long method : constants == null ? Mirror.methodsOf(this) : new long[0]) {
            if (Mirror.memberName(method).equals("values") && Mirror.parameterTypes(method).length == 0) {
                constants = (T[]) Mirror.invoke(method, null, null);
            }
        }
        return constants;
    }

    public T newInstance() throws InstantiationException, IllegalAccessException {
        try {
            return getDeclaredConstructor().newInstance();
        } catch (NoSuchMethodException missing) {
            throw (InstantiationException) new InstantiationException(getName()).initCause(missing);
        } catch (InvocationTargetException failure) {
            throw Class.<RuntimeException>unchecked(failure.getCause());
        }
    }

    public Constructor<?>[] getDeclaredConstructors() {
        int count = 0;
        long[] methods = Mirror.methodsOf(this);
        Constructor<?>[] found = new Constructor<?>[methods.length];
        for (long method : methods) {
            if (Mirror.memberName(method).equals(CONSTRUCTOR)) {
                found[count++] = new Constructor<T>(new Symbol(this, method));
            }
        }
        return Arrays.copyOf(found, count);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return new Constructor<T>(find(CONSTRUCTOR, parameters, false));
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return new Constructor<T>(find(CONSTRUCTOR, parameters, true));
    }

    public Method[] getDeclaredMethods() {
        List<Method> methods = new ArrayList<>();
        for (long method : Mirror.methodsOf(this)) {
            if (!Mirror.memberName(method).equals(CONSTRUCTOR)) {
                methods.add(new Method(new Symbol(this, method)));
            }
        }
        return methods.toArray(new Method[0]);
    }

    /** The public ones, with those that it inherits and does not override. */
    public Method[] getMethods() {
        List<Method> methods = new ArrayList<>();
        addPublicMethods(methods, true);
        return methods.toArray(new Method[0]);
    }

    public Method getDeclaredMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return new Method(find(name, parameters, false));
    }

    public Method getMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        for (Method method : getMethods()) {
            if (method.getName().equals(name) && areSame(method.getParameterTypes(), parameters)) {
                return method;
            }
        }
        throw noSuchMethod(name, parameters);
    }

    public Field[] getDeclaredFields() {
        if (Mirror.isLibrary(this) && this != (Object) Object.class) {
            Host.refuse("the fields of " + getName() + ", by reflection");
        }
        long[] addresses = Mirror.fieldsOf(this);
        Field[] fields = new Field[addresses.length];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = new Field(new Symbol(this, addresses[i]));
        }
        return fields;
    }

    public Field getDeclaredField(String name) throws NoSuchFieldException {
        for (Field field : getDeclaredFields()) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        throw new NoSuchFieldException(name);
    }

    @Override
    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }

    private void addPublicMethods(List<Method> methods, boolean isOwn) {
        for (Method method : getDeclaredMethods()) {
            boolean isInherited = isOwn || !isInterface() || !Modifier.isStatic(method.getModifiers());
            boolean isNew = Modifier.isPublic(method.getModifiers()) && isInherited;
            for (Method nearer : methods) {
                isNew &= !nearer.getName().equals(method.getName())
                        || !areSame(nearer.getParameterTypes(), method.getParameterTypes());
            }
            if (isNew) {
                methods.add(method);
            }
        }
        for (Class<?> supertype : isInterface() ? getInterfaces() : Mirror.supertypesOf(this)) {
            supertype.addPublicMethods(methods, false);
        }
    }

    private Symbol find(String name, Class<?>[] parameters, boolean mustBePublic) throws NoSuchMethodException {
        for (long method : Mirror.methodsOf(this)) {
            if (Mirror.memberName(method).equals(name) && areSame(Mirror.parameterTypes(method), parameters)
                    && (!mustBePublic || Modifier.isPublic(Mirror.memberFlags(method)))) {
                return new Symbol(this, method);
            }
        }
        throw noSuchMethod(name, parameters);
    }

    private NoSuchMethodException noSuchMethod(String name, Class<?>[] parameters) {
        String list = "";
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            list += (i == 0 ? "" : ",") + parameters[i].getName();
        }
        return new NoSuchMethodException(getName() + "." + name + "(" + list + ")");
    }

    private static boolean areSame(Class<?>[] declared, Class<?>[] wanted) {
        return wanted == null || wanted.length == 0 ? declared.length == 0 : Arrays.equals(declared, wanted);
    }

    /** Throws a checked exception without declaring it, as newInstance is known to do. */
    private static <E extends Throwable> E unchecked(Throwable failure) throws E {
        throw (E) failure;
    }
}
