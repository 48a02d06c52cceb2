package java.nio.file;

import java.io.File;
import java.net.URI;

public interface Path extends Comparable<Path>, Iterable<Path> {
    static Path of(String first, String... more) {
        return Paths.get(first, more);
    }

    static Path of(URI uri) {
        return Paths.get(uri);
    }

    boolean isAbsolute();
    Path getFileName();
    Path getParent();
    int getNameCount();
    Path getName(int index);
    boolean startsWith(Path other);

    default boolean startsWith(String other) {
        return startsWith(of(other));
    }

    boolean endsWith(Path other);

    default boolean endsWith(String other) {
        return endsWith(of(other));
    }

    Path normalize();
    Path resolve(Path other);

    default Path resolve(String other) {
        return resolve(of(other));
    }

    default Path resolveSibling(Path other) {
        return getParent() == null ? other : getParent().resolve(other);
    }

    default Path resolveSibling(String other) {
        return resolveSibling(of(other));
    }

    Path relativize(Path other);
    Path toAbsolutePath();
    URI toUri();
    File toFile();
}
