package org.apache.hadoop.fs;

import java.io.File;
import java.io.FileNotFoundException;
import java.net.URI;

public class RawLocalFileSystem extends FileSystem {
    @Override
    public URI getUri() {
        return URI.create("file:///");
    }

    @Override
    public long getDefaultBlockSize() {
        return 32 << 20;
    }

    public File pathToFile(Path path) {
        return new File(keyOf(path));
    }

    @Override
    FileNotFoundException notFound(Path path) {
        return new FileNotFoundException("File " + path + " does not exist");
    }

    @Override
    public String toString() {
        return "LocalFS";
    }
}
