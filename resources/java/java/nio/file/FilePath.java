package java.nio.file;

import java.io.File;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** A java.io.File as a Path, so both spell a path alike. */
final class FilePath implements Path {
    private final File file;

    FilePath(File file) {
        this.file = file;
    }

    private static Path of(boolean isAbsolute, List<String> names) {
        return Paths.get((isAbsolute ? "/" : "") + String.join("/", names));
    }

    private static List<String> namesOf(Path path) {
        List<String> names = new ArrayList<>(Arrays.asList(path.toString().split("/")));
        if (path.isAbsolute())
            names.remove("");
        return names;
    }

    @Override
    public boolean isAbsolute() {
        return file.isAbsolute();
    }

    @Override
    public Path getFileName() {
        return toString().equals("/") ? null : Paths.get(file.getName());
    }

    @Override
    public Path getParent() {
        return file.getParent() == null ? null : Paths.get(file.getParent());
    }

    @Override
    public int getNameCount() {
        return namesOf(this).size();
    }

    @Override
    public Path getName(int index) {
        if (index < 0 || index >= getNameCount())
            throw new IllegalArgumentException();
        return Paths.get(namesOf(this).get(index));
    }

    @Override
    public Iterator<Path> iterator() {
        List<Path> names = new ArrayList<>();
        for (String name : namesOf(this))
            names.add(Paths.get(name));
        return names.iterator();
    }

    @Override
    public boolean startsWith(Path other) {
        List<String> own = namesOf(this);
        List<String> start = namesOf(other);
        return isAbsolute() == other.isAbsolute() && own.subList(0, Math.min(own.size(), start.size())).equals(start);
    }

    @Override
    public boolean endsWith(Path other) {
        return equals(other) || !other.isAbsolute() && !other.toString().isEmpty() && toString().endsWith("/" + other);
    }

    @Override
    public Path normalize() {
        List<String> kept = new ArrayList<>();
        for (String name : namesOf(this)) {
            if (name.equals("..") && !kept.isEmpty() && !kept.get(kept.size() - 1).equals(".."))
                kept.remove(kept.size() - 1);
            else if (!name.equals(".") && !(name.equals("..") && isAbsolute()))
                kept.add(name);
        }
        return of(isAbsolute(), kept);
    }

    @Override
    public Path resolve(Path other) {
        return other.isAbsolute() ? other : Paths.get(toString(), other.toString());
    }

    @Override
    public Path relativize(Path other) {
        if (isAbsolute() != other.isAbsolute())
            throw new IllegalArgumentException("'other' is different type of Path");
        if (toString().isEmpty())
            return other;
        List<String> from = namesOf(normalize());
        List<String> to = namesOf(other.normalize());
        from.remove("");
        to.remove("");
        while (!from.isEmpty() && !to.isEmpty() && from.get(0).equals(to.get(0))) {
            from.remove(0);
            to.remove(0);
        }
        if (from.contains(".."))
            throw new IllegalArgumentException("Unable to compute relative  path from " + this + " to " + other);
        to.addAll(0, Collections.nCopies(from.size(), ".."));
        return of(false, to);
    }

    @Override
    public Path toAbsolutePath() {
        return new FilePath(file.getAbsoluteFile());
    }

    @Override
    public URI toUri() {
        return URI.create("file://" + file.toURI().getRawPath());
    }

    @Override
    public File toFile() {
        return file;
    }

    @Override
    public int compareTo(Path other) {
        return file.compareTo(other.toFile());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FilePath && file.equals(((FilePath) other).file);
    }

    @Override
    public int hashCode() {
        return new String(toString().getBytes(), StandardCharsets.ISO_8859_1).hashCode();
    }

    @Override
    public String toString() {
        return file.getPath();
    }
}
