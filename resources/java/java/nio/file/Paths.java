package java.nio.file;

import java.io.File;
import java.net.URI;

public final class Paths {
    private Paths() {
    }

    public static Path get(String first, String... more) {
        for (String name : more) {
            if (!name.isEmpty())
                first = first.isEmpty() ? name : first + "/" + name;
        }
        return new FilePath(new File(first));
    }

    public static Path get(URI uri) {
        if (uri.getScheme() == null)
            throw new IllegalArgumentException("Missing scheme");
        return get(uri.getPath());
    }
}
